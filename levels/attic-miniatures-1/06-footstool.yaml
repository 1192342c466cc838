format: 1
name: Footstool
theme: quantum
camera:
  yaw: 0
  pitch: 48
  zoom: 1
board: |
  .1 .1 .G1 .1 .s1
  _  .1 .1  .1 _
  _  v  .   v  _
  #  L  .S  J  #
solution: c1-b1 b1:b4 b4:d4 d4-b1 b1:c1
proved: true
