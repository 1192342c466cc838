format: 1
name: The Rounded Spectacles 2.12
theme: temple
camera:
  yaw: 16
  pitch: 48
  zoom: 1
board: |
  _  F1 .1  .s1 .1 71 _
  .1 .1 .S1 .1  .1 .1 .1
  .1 _  v   .   v  _  .1
  .1 .1 .   .G  .  .1 .1
  _  .1 .   .   .  .1 _
solution: d4:c4 c4:c3 c4-b2 b2:b1
proved: true
