format: 1
name: The Veiled Cross 3.6
theme: temple
camera:
  yaw: 22
  pitch: 48
  zoom: 1
board: |
  _  .s1 . .  .  .  .s1 _
  .1 .S1 . .  .  .  .S1 .1
  .1 .1  . .  .  .  .1  .1
  .1 .1  . .  .  .  .1  .1
  .1 .1  . .x .x .G .1  .1
  _  .1  > .  .  <  .1  _
solution: f5-e2 e2:e4 e6:f6 g6:g4 g3-b6 b6:b4
proved: true
