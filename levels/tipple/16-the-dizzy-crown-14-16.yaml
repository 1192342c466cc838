format: 1
name: The Dizzy Crown 14.16
actions: [tilt]
theme: quantum
camera:
  yaw: 0
  pitch: 48
  zoom: 1
board: |
  #1  .  #   .  #    .  #1
  .s1 .  .s  .  .s   .  .s1
  .1  .  .   .  .S   .  .g1
  .1  .  .   .  .    .  .1
  .1  ~L .|e .S .S|w ~J .1
  .S1 >  .   .  .    <  .1
  .1  .  .   #  .G   .  .1
solution: S W N E S S S E S S E N W S N
proved: true
