format: 2
name: Dunes
theme: quest-desert
camera:
  yaw: -12
  pitch: 74
  zoom: 1
chapter: The Desert of Diminishing Returns
cast: {f1: pippin, d2: equal, h2: opposite}
props:
  - {prop: dune, at: [1, -1.2], size: 1.3}
  - {prop: dune, at: [9.6, -1.7], size: 1.5}
  - {prop: camel, at: [5, -0.1], recline: 35, size: 1.4}
  - {prop: camel, at: [7, -0.1], recline: 35, size: 1.1}
  - {prop: tent, at: [11.6, 0.6], recline: 20, size: 1.2}
  - {prop: dune, at: [2.4, 7.2], size: 1.2}
  - {prop: campfire, at: [11.2, 5.6]}
  - {prop: signpost, at: [0.4, 5.8], recline: 35, size: 1.3}
  - {prop: dune, at: [8, 7.4], mirrored: true}
before:
  - In the Desert of Diminishing Returns, each dune takes back what the last one gave.
  - equal (happy): Up we go!
  - opposite (happy): And down we come.
after:
  - By evening they had got half way. By midnight, half of the rest.
  - pippin (sleepy): Let's call that near enough.
board: |
  _ _ .  .  < .G1 > .  .  _ _
  F . .  .S < .1  > .S .  . 7
  . . .  .  . _   . .  .  . .
  L . .  .  < .1  > .  .  . J
  _ _ .s .  < .1  > .  .s _ _
solution: f1-g2 g2:e2 d2:f2 h2:c2 c2:c3 c3-d2 d2:i2 i2:i3
proved: true
