format: 2
replaces: quest-1/11-the-three-bodies-inn
name: The Three Bodies Inn
theme: quest-river
camera:
  yaw: 10
  pitch: 54
  zoom: 1
nudge: A guest who is already in bed may have to roll over into the next one, to make room for a latecomer.
ideas: [move-along, undisturbed, cradle]
chapter: The Road North
characters:
  guest:
    title: A Guest
    colour: '#c8b8e0'
    eyes: '#7a6cc0'
    wears:
      - {shape: ring, size: [0.56, 0.56, 0.1], at: [0, 0, 0.62], colour: '#ffffff'}
      - {shape: cone, size: [0.5, 0.5, 0.44], at: [0, 0, 0.63], lean: 14, colour: '#5a78d0'}
      - {shape: ball, size: [0.13, 0.13, 0.13], at: [0.11, 0, 0.99], colour: '#ffffff'}
cast: {c3: guest, c4: equal, d3: guest, d4: guest, d5: opposite, e4: sailor, f3: pippin}
props:
  - {prop: inn, at: [4, -0.4], size: 1.5}
  - {prop: innkeeper, at: b2}
  - {prop: lantern, at: a3}
  - {prop: lantern, at: g3}
  - {prop: barrel, at: [-0.4, 4.4], size: 1.6}
  - {prop: barrel, at: [-0.3, 5.3], size: 1.4}
  - {prop: bench, at: [8.8, 4.4], turn: 70, size: 1.2}
  - {prop: lamp-post, at: [8.6, 6.5], size: 1.3}
  - {prop: carriage, at: [-1, 1.9], turn: 40, size: 1.2, colour: '#b8503a'}
before:
  - Nobody can predict what will happen at the Three Bodies Inn.
  - innkeeper (happy): Two guests, I can tell you where they'll be all night. Three, and it's anybody's guess. Tonight I have six.
  - pippin (sleepy): I only want both twins tucked in. Could somebody roll over?
after:
  - sailor (happy): North, is it? I know a boat going north. Eat up, and bring your running shoes.
board: |
  _ _  _   #2  _  _  _
  _ #1 #1  _   #1 #1 _
  # .s .Ss .Ss .  .G #
  # .  .S  .Ss .S .s #
  # .  .   .S  .s .  #
  # #  .   .   .  #  #
  _ #  #   .   #  #  _
solution: f3:e3 e3-c6 c6:c5 c5:b5 b5:c5 c5-b4 b4:c4
proved: true
