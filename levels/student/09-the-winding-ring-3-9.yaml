format: 1
name: The Winding Ring 3.9
theme: meadow
camera:
  yaw: -16
  pitch: 48
  zoom: 1
board: |
  #1 _  _  _  _  _  _   _   #1
  _  .1 .1 .1 .1 .1 .G1 .s1 _
  _  .1 .1 .1 .1 .1 .1  .s1 _
  _  .1 .1 _  _  _  .1  .1  _
  _  .1 .1 _  _  _  .1  .1  _
  _  .1 .1 _  _  _  .S1 .1  _
  _  ~1 ~1 ~  .  ~  ~S1 ~1  _
  _  L1 ~1 >  .  <  ~1  J1  _
  #1 _  _  _  _  _  _   _   #1
solution: g2:g4 g5-b2 b2:b8 e8-g4 g4:g5 g5-b3 b3:b8
proved: true
