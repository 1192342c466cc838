format: 1
name: The Hidden Arch 3.8
theme: neon
camera:
  yaw: 22
  pitch: 48
  zoom: 1
board: |
  _  _  #1  _   _  _   _  _  #1 _  _
  _  #1 _   .1  .1 .1  .1 .1 _  #1 _
  #1 _  .s1 .1  .1 .G1 .1 .1 .1 _  #1
  _  .1 .1  .S1 .1 .1  .1 .1 .1 .1 _
  _  .1 .1  .S1 .1 .1  .1 .1 .1 .1 _
  _  v  v   _   _  _   _  _  v  v  _
  _  .x .   _   _  _   _  _  .  .x _
  _  .x .   _   _  _   _  _  .  .x _
  #  _  _   #   _  _   _  #  _  _  #
solution: f3-f4 f4:e4 e4-g5 g5:e5 e5-c6 c7:c5
proved: true
