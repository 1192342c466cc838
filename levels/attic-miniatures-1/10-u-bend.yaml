format: 1
name: U-Bend
theme: temple
camera:
  yaw: 0
  pitch: 48
  zoom: 1
board: |
  .1  .G1 _ _  .1 .1
  .s1 .1  _ _  .1 .s1
  .1  .1  _ _  .1 .S1
  v   .x  _ _  .x v
  ~L  .   . .  .  ~J
  _   ~L  . .S ~J _
solution: b1-a5 a5:d5 e5:e6 e6:d6 d6-f5 f5:c5
proved: true
