format: 1
name: Grandstand
theme: quantum
camera:
  yaw: 0
  pitch: 48
  zoom: 1
board: |
  >1  .1  .1  .1  .s1 <1
  .G1 .1  .1  .g1 .1  .G1
  _   .1x .S1 .1  .1x _
  .   v   v   v   v   .
  .   .   .   .   .   .
solution: f2-c5 c5:c4 a2:b2 b2:b1 c5-d5 d5:d3 b1:c1 d3-d2
proved: true
