# Drawn by a model, with the solver as a check.
format: 2
replaces: quest-1/19-the-bazaar
name: The Bazaar
theme: quest-desert
camera:
  yaw: -12
  pitch: 74
  zoom: 1
nudge: Only the mirage can reach the far stall, and only a twin who is sitting comfortably can knock her out of her case.
ideas: [rescue, step-aside]
chapter: The Desert of Diminishing Returns
cast: {a3: pippin, d3: equal, g3: pippin, i4: opposite}
props:
  - {prop: stall, at: [2, 0], recline: 30, size: 1.3}
  - {prop: stall, at: [5.5, 0.8], recline: 30, size: 1.3, colour: '#1fa89c'}
  - {prop: stall, at: [9, 0], recline: 30, size: 1.3, colour: '#7a3c9c'}
  - {prop: lantern, at: a1, recline: 30, size: 1.2}
  - {prop: lantern, at: j1, recline: 30, size: 1.2}
  - {prop: merchant, at: h1}
  - {prop: rope, at: [4.4, 4.8]}
  - {prop: sandwich, at: c1}
  - {prop: big-top, at: [12, 3.2], recline: 25, size: 1.2, colour: '#3f78c8'}
  - {prop: camel, at: [-0.8, 3.8], recline: 35, size: 1.3}
  - {prop: sacks, at: [6.2, 5], size: 1.2}
before:
  - Under the awnings of the night market, everything is for sale and nothing can be reached.
  - pippin: I need a rope, a lantern and three very small scarves.
  - merchant (happy): All at the far stall! But I have a mirage in stock, in just your size. She only wants a knock to start her.
  - equal (cross): Don't look at me. I have only just sat down.
after:
  - merchant (happy): For the scarves and the hire of the mirage, I could not take less than that sandwich.
  - pippin (sad): It had come such a long way.
board: |
  #  _ # _   _ _ _   # _  #
  .  . . _   _ _ _   . .  .
  .G . . .Ss ~ . .Gx . .  .
  .  . . _   _ _ _   . .S .
  _  . _ _   _ _ _   _ .s _
solution: a3:c3 h3-i2 i2:i3 i3:j3 j3:h3
proved: true
