format: 1
name: The Gated Butterfly 14.14
actions: [tilt]
theme: neon
camera:
  yaw: 0
  pitch: 48
  zoom: 1
board: |
  .2   .2 #2 _  _   _   #2  .2  .2
  .1   v1 .1 #1 _   #1  .1  v1  .1
  .1|n .1 .1 .1 #1  .1  .1  .1  .g1|n
  .1   .1 .1 .1 .S1 .s1 .s1 .s1 .1
  v    .  .  .  #1  .G  .   .   v
  .    .  .  #  _   #   .   .   .
  L    .S #  _  _   _   #   .S  J
solution: E E S E W N W S W N E S E
proved: true
