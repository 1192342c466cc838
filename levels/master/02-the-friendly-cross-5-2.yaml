format: 1
name: The Friendly Cross 5.2
theme: meadow
camera:
  yaw: 22
  pitch: 48
  zoom: 1
board: |
  _  .1 .1 .1 .1  .1  .1 _
  .1 .  .  v  v   .   .  .1
  .1 >  .s .S .S  .s  <  .1
  .1 .  .  ^  ^   .   .  .1
  _  .1 .1 .1 .G1 .G1 .1 _
solution: e5:e4 e3:g3 f5:e5 d5:d4 d3:b3 a3:b3 c3:b3 a3:b3 c3-e2 h3:g3 g3:h3 h3:g3
proved: true
