format: 2
name: Dunes
theme: quest-desert
camera:
  yaw: -12
  pitch: 74
  zoom: 1
nudge: Send a twin too far, and the dune will give him back.
ideas: [roll-back, step-aside]
replaces: quest-1/17-dunes
chapter: The Desert of Diminishing Returns
cast: {d2: equal, e4: opposite, g4: pippin}
props:
  - {prop: dune, at: [0, -1.6], size: 1.3}
  - {prop: dune, at: [8, -2.2], size: 1.5}
  - {prop: camel, at: [2.9, 0.2], recline: 35, size: 1.4}
  - {prop: camel, at: [5.4, 0.2], recline: 35, size: 1.1}
  - {prop: tent, at: [9, 1.2], recline: 20, size: 1.2}
  - {prop: dune, at: [1.8, 7.2], size: 1.2}
  - {prop: campfire, at: [7.2, 5.6]}
  - {prop: signpost, at: [0.4, 5.8], recline: 35, size: 1.3}
  - {prop: dune, at: [5.2, 7.4], mirrored: true}
before:
  - In the Desert of Diminishing Returns, each dune takes back what the last one gave.
  - equal (happy): Up we go!
  - opposite (happy): And down we come.
after:
  - By evening they had got half way. By midnight, half of the rest.
  - pippin (sleepy): Let's call that near enough.
board: |
  _  _ _  .  _   _ _
  .1 > .s ~S .   . .
  _  _ .  .  .   _ _
  .  . .  .  .Ss < .G1
  _  _ _  .  _   _ _
solution: g4:f4 e4-f2 f2:e2 e2-b4 b4:c4
proved: true
