format: 1
name: Mezzanine
theme: temple
camera:
  yaw: 0
  pitch: 64
  zoom: 1
board: |
  .   .   .  .   .
  .   .   .G .   .
  .   ^   #1 ^   .
  .1  .S1 .1 .S1 .1
  .s1 .1  .1 .1  .s1
solution: c2-d2 d2:d3 d2-b5 b5:c5 c5-b2 b2:b3 b2-d5 d5:c5
proved: true
