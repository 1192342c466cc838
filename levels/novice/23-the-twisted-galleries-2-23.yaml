format: 1
name: The Twisted Galleries 2.23
theme: glacier
camera:
  yaw: -22
  pitch: 60
  zoom: 1
board: |
  #1  .1  #1 _  _ _ _ _  #1 .1  #1
  .1  .1  .1 .1 > . < .1 .1 .1  .1
  #1  .1  #1 _  _ _ _ _  #1 .G1 #1
  #1  .1  #1 _  _ _ _ _  #1 .1  #1
  .   v   .  _  _ _ _ _  .  v   .
  .   .   .  _  _ _ _ _  .  .   .
  .   ^   .  _  _ _ _ _  .  ^   .
  #1  .1  #1 _  _ _ _ _  #1 .1  #1
  .1  .1  .1 _  _ _ _ _  .1 .S1 .1
  .s1 .1  .1 _  _ _ _ _  .1 .1  .s1
  L1  .S1 J1 _  _ _ _ _  L1 .1  J1
solution: j3:j7 j8-i9 i9:i11 i11-c9 c9:c11
proved: true
