format: 1
name: The Devious Terrace 5.23
theme: meadow
camera:
  yaw: -22
  pitch: 48
  zoom: 1
board: |
  _  #1 _   _  _  _  _   #1  _
  _  _  .1  F  .  7  .1  _   _
  #1 _  .1  .  .  .  .1  _   #1
  _  F1 .1  .s .  .s .1  71  _
  _  L1 .S1 >  .S <  .S1 J1  _
  _  .1 .1  >  .  <  .1  .1  _
  _  .1 .1  .  .s .  .1  .G1 _
  #1 _  _   _  _  _  _   _   #1
solution: h7-e7 e7:e6 e6:e5 e5:f5 e5:e4 e4:f4 f4:f2 f2:d2 d2-g4 g4:h4 h4:h5 h5:f5 e5:e6 e7:e6 e6:e5 e5-c4 c4:b4 b4:b5 b5:c5 e5:e4 e4-d3 d3:d2 d2:e2 e2:f2 f2-e2 e2:e4
proved: true
