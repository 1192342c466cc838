format: 1
name: The Gilded Fort 3.17
actions: [shoot]
theme: glacier
camera:
  yaw: -16
  pitch: 48
  zoom: 1
board: |
  #1 _  _  #1 _  _  _  #1 _   _  #1
  _  .1 .1 _  _  _  _  _  .G1 .1 _
  _  .1 .1 .1 .1 .1 .1 .1 .g1 .1 _
  _  _  v  v  v  .G v  v  v   _  _
  _  .  .  .  .  .  .S .s .   .  _
  _  .  .  _  _  _  _  _  .   .  _
  #  _  _  #  _  _  _  #  _   _  #
solution: i2:j2 j2:j3 j3:g3 d3:d4 f4:f5 d5:e5 e5:e4 e3:g3
proved: true
