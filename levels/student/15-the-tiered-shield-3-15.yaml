format: 1
name: The Tiered Shield 3.15
theme: quantum
camera:
  yaw: -22
  pitch: 48
  zoom: 1
board: |
  #1 _  _    _    _   _     _    _  #1
  _  .1 .1   .s1  .S1 .s1   .G1  .1 _
  _  .1 .1|n .1|n .1  .S1|n .1|n .1 _
  _  .1 .1   v    v   v     .1   .1 _
  _  .1 .1   .    .   .     .1   .1 _
  _  .1 .1   .    .   .     .1   .1 _
  #1 _  .1   .1   .1  .1    .1   _  #1
  _  #1 _    .1   .1  .1    _    #1 _
  _  _  #1   _    _   _     #1   _  _
solution: g2:f2 f2-h3 h3:g3 g3-e5 e5:e4 e5-b2 b2:c2
proved: true
