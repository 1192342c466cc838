format: 1
name: The Whirling Clover 3.5
theme: quantum
camera:
  yaw: 22
  pitch: 48
  zoom: 1
board: |
  #1 _   _    _  _  _  _    _  #1
  _  .1  .g1  .  _  .  .1   .1 _
  _  .G1 .1   .  .  .  .s1  .1 _
  _  _   ~LS1 >  .S <  ~Js1 _  _
  _  .1  .1   >  .  <  .1   .1 _
  _  .1  .1   #  _  #  .1   .1 _
  #1 _   _    #1 _  #1 _    _  #1
solution: b3-c2 c2:c3 c3:c4 e4:d4 c3:c4 e4:c4
proved: true
