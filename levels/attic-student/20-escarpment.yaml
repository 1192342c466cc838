format: 1
name: Escarpment
actions: [shoot]
theme: temple
camera:
  yaw: 0
  pitch: 48
  zoom: 1
board: |
  .1 .1 #1 _  _  _  #1 .G1 .1
  .1 .1 .1 .1 .1 .1 .1 .g1 .1
  #1 v  v  v  .G v  v  v   #1
  .  .  .  .  .  .S .s .   .
  .  .  #  _  _  _  #  .   .
solution: h1:i1 i1:i2 i2:f2 c2:c3 e3:e4 c4:d4 d4:d3 d2:f2
proved: true
