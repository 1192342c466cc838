format: 1
name: Ha-Ha
theme: meadow
camera:
  yaw: -14
  pitch: 48
  zoom: 1
board: |
  _  .1 .1 .1  .1 .1 _
  .1 .1 .1 .G1 .1 .1 .1
  v  v  .  .   .  v  v
  .  .  .  .S  .  .  .
  _  ~L .  .s  .  ~J _
solution: d2-g3 g4:e4 e4-b1 b1:b3
proved: true
