format: 2
name: The Three Bodies Inn
theme: quest-river
camera:
  yaw: 10
  pitch: 54
  zoom: 1
chapter: The Road North
cast: {d8: pippin, c6: equal, c7: opposite}
props:
  - {prop: inn, at: [4, -0.4], size: 1.5}
  - {prop: innkeeper, at: b2}
  - {prop: sailor, at: f2}
  - {prop: lantern, at: a3}
  - {prop: lantern, at: g3}
  - {prop: barrel, at: [-0.4, 5], size: 1.6}
  - {prop: barrel, at: [-0.3, 6], size: 1.4}
  - {prop: bench, at: [8.8, 5], turn: 70, size: 1.2}
  - {prop: lamp-post, at: [8.6, 7.4], size: 1.3}
  - {prop: carriage, at: [-1, 2], turn: 40, size: 1.2, colour: '#b8503a'}
before:
  - Nobody can predict what will happen at the Three Bodies Inn.
  - innkeeper (happy): Two guests, I can tell you where they'll be all night. Three, and it's anybody's guess.
  - pippin (sleepy): I only want a quiet night, with both twins tucked in.
after:
  - sailor (happy): North, is it? I know a boat going north. Eat up, and bring your running shoes.
board: |
  _ _   _  #2 _  _   _
  _ #1  #1 _  #1 #1  _
  # .sx .x .  .x .sx #
  # .   .  .  .  .   #
  # .   #  .  #  .   #
  # .   .S .  .  .   #
  # L   .S .  .  J   #
  # #   #  .G #  #   #
solution: d8-b4 b4:b7 b7:d7 e7:e6 e6:d6 d6-e7 e7:b7 b7:f7
proved: true
