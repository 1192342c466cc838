format: 1
name: The Steep Spectacles 3.2
theme: ember
camera:
  yaw: -22
  pitch: 48
  zoom: 1
board: |
  _  #1 _   _  _  _ _  #1 _
  #1 _  .1  .  .s . .1 _  #1
  _  .1 .1  FS .  7 .1 .1 _
  _  .1 _   .  .  . _  .1 _
  _  .1 .1  .  .  . .1 .1 _
  #1 _  .G1 >  .S < .1 _  #1
  _  #1 _   _  _  _ _  #1 _
solution: c6:d6 e6-d5 d5:d4 d4-e5 e5:e4
proved: true
