format: 2
nudge: The Circles are upstairs, and the only way up begins by going down and away from them.
ideas:
  - wrong-way
name: Plughole
theme: quantum
camera:
  yaw: 0
  pitch: 48
  zoom: 1
board: |
  F1 > .  <  71
  .1 F .  7  .s1
  .1 L .S JS .s1
  L1 > .G <  J1
solution: c4-d1 c1:c2 c2:d2 d2-a1 a1:a4 c4-b1 c1:c2 c2-a1 a1:a4 c4:d4
proved: true
