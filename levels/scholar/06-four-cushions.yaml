format: 2
name: Four Cushions
actions: [shoot]
theme: temple
camera:
  yaw: 0
  pitch: 54
  zoom: 1
board: |
  > .  .  .  .  <
  . .  .g .S .  .s
  . .x .  .S .x .G
  . .  .  .  .  .s
  > .  .  .  .  <
solution: f3:f4 f4:c4 a4:a3 a2:c2 c2:c1 c1:b1 b1:c1 d1:d2 d2:b2 a2:a3 a4:c4 c4:c3
proved: true
nudge: Your Shoots skip the column that you need, but a slope will give you the odd step.
ideas:
  - ramp-parity
  - odd-step
