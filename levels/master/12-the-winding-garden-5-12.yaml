format: 1
name: The Winding Garden 5.12
theme: neon
camera:
  yaw: -16
  pitch: 48
  zoom: 1
board: |
  .s1 .s1 .s1 .1  _   _ _
  .1  .1  .1  .S1 .1  > 7
  .1  .1  .1  .S1 .1  . .
  .1  .1  .S1 .1  .G1 > J
  .1  .1  .1  .1  _   _ _
solution: e4:g4 g2:e2 e2-a4 a4:b4 b4:b3 b3-a4 a4:c4 c4-d5 d5:d4 d4:c4 b4:g4 g4:g2 g2:e2 e2-c4 c4:c3 c3-a4 a4:a3
proved: true
