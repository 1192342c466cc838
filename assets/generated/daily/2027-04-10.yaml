format: 2
name: Rowhill's Divided Arch
actions: [tilt]
theme: ember
camera:
  yaw: 0
  pitch: 52
  zoom: 1
nudge: While they are together they do the same thing. What could hold just one back?
ideas: [split-a-pair]
board: |
  #1   .1 .1  .1  .1  .1  .1  .1 #1
  .1   v  .|s .|s .|s .|s .|s v  .1
  .S1  .  .   .   .G  .   .   .g .S1
  .1   ^  #   _   _   _   #   ^  .1
  ~Ls1 .1 _   _   _   _   _   .1 ~J1
solution: S N E S W N W S W S E
proved: true
