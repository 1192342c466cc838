format: 2
name: The Bazaar
theme: quest-desert
camera:
  yaw: -12
  pitch: 74
  zoom: 1
chapter: The Desert of Diminishing Returns
cast: {e5: pippin, i4: equal, h5: opposite}
props:
  - {prop: stall, at: [2, 0], recline: 30, size: 1.3}
  - {prop: stall, at: [5, -0.1], recline: 30, size: 1.3, colour: '#1fa89c'}
  - {prop: stall, at: [8, 0], recline: 30, size: 1.3, colour: '#7a3c9c'}
  - {prop: merchant, at: e1}
  - {prop: lantern, at: a1, recline: 30, size: 1.2}
  - {prop: lantern, at: i1, recline: 30, size: 1.2}
  - {prop: rope, at: g1}
  - {prop: big-top, at: [11.2, 3.4], recline: 25, size: 1.2, colour: '#3f78c8'}
  - {prop: camel, at: [-0.8, 3.8], recline: 35, size: 1.3}
  - {prop: sandwich, at: c1}
  - {prop: sacks, at: [4, 7.2], size: 1.2}
  - {prop: lantern, at: i6, recline: 30}
before:
  - Under the awnings of the night market, everything is for sale and nothing can be reached.
  - pippin: I need a rope, a lantern and three very small scarves.
  - merchant (happy): But of course! They are just behind you. No, the other behind.
after:
  - merchant (happy): For the scarves, I could not take less than that sandwich.
  - pippin (sad): It had come such a long way.
board: |
  # _  #  _  #  _  #  _   #
  F .x .x .  .  .  .x .x  7
  . .  .  .  .  .  .  .   .
  . .  .  #  .  #  .  .   .S
  L .x .x .s .G .s .x .Sx J
  # _  #  _  #  _  #  _   #
solution: e5-i2 i2:i3 i3:i4 i4-i3 i3:i4 i4:i3 i2:i5 i5:i4 i3:i5
proved: true
nudge: You cannot get under the awnings, but a push can be handed round the bend to someone who is there.
ideas:
  - bent-line
  - missing-link
