format: 1
name: The Frozen Arena 3.1
theme: glacier
camera:
  yaw: 22
  pitch: 48
  zoom: 1
board: |
  #1 _   _  _   _  _   _  #1
  _  >1  .1 ~1  ~1 .s1 <1 _
  _  >1  .1 ~1  ~1 .1  <1 _
  _  .G1 .1 .S1 .1 .1  .1 _
  _  .   .  v   v  .   .  _
  _  .   .  .   .  .   .  _
  #  _   _  _   _  _   _  #
solution: b4:c4 c4-e6 e6:e5 e6-c2 c2:d2
proved: true
