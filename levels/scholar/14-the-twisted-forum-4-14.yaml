format: 1
name: The Twisted Forum 4.14
theme: quantum
camera:
  yaw: -22
  pitch: 48
  zoom: 1
board: |
  _  _  _  .1 71 .1  .1 .1 .1
  _  _  _  v  v  F   .  .  v
  _  _  _  .  .  .   .S .  .
  .  .s .  .  .  .   .  .s .G
  .  .  .  .  .S .   _  _  _
  ^  .  .  J  ^  ^   _  _  _
  .1 .1 .1 .1 L1 .g1 _  _  _
solution: i4:i3 i3:h3 h3-f7 f7:e7 e5-i4 i4:f4 f4-g2 g2:f2 f2-c4 c4:e4 e4:e6
proved: true
