format: 2
nudge: Every Shoot goes an even distance, unless the edge of the board cuts it short.
ideas:
  - odd-step
name: Heart of Glass
actions: [shoot]
theme: meadow
camera:
  yaw: 45
  pitch: 54
  zoom: 1
board: |
  _   .  .  7  _
  .   .  .  .  7
  .x  .  .  .  .
  Lsx .S .  .  .G
  _   Lx .x .g _
solution: e4:e2 c2:c1 c1:d1 d2:d3 d4:c4 c4:c2 c1:d1 d2:d4
proved: true
