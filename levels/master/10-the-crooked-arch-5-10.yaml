format: 1
name: The Crooked Arch 5.10
theme: glacier
camera:
  yaw: -22
  pitch: 48
  zoom: 1
board: |
  _  _   .2  .2 .2 .2 _  _
  _  FS2 .2  .2 .2 .2 72 _
  .2 .2  .2  .2 .2 .2 .2 .2
  v1 v1  .1  .1 .1 .1 v1 v1
  .1 .S1 .S1 .1 .1 .1 .1 .s1
  .1 #1  _   _  _  _  #1 .s1
  v  .   _   _  _  _  .G v
  .  .   _   _  _  _  .  .
solution: g7-b4 b4:b3 b3-g4 g5:e5 d5-a3 a3:a4 a5:b5 b5:b2 b2:e2 e2-e5 e5:f5 f5-h3 h3:h4 h5-a5 a5:c5 c5:e5
proved: true
