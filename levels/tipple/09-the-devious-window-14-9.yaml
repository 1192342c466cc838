format: 1
name: The Devious Window 14.9
actions: [tilt]
theme: neon
camera:
  yaw: 0
  pitch: 72
  zoom: 1
board: |
  .   .  F1 .1  .1 .1  .1
  .|n #1 .1 .S1 .1 #1  .1
  .   .s .1 .1  .1 .1  .1
  .   .  .1 .G1 .1 .S1 .1
  .   <  .1 .1  .1 .1  J1
  .   #1 v  .   .s #1  .
  .   .  .  .   .  .|e .
solution: N W S W N W E S E N
proved: true
