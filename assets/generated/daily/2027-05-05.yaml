format: 2
name: Birchgrove's Private Arch
actions: [tilt]
theme: temple
camera:
  yaw: 0
  pitch: 52
  zoom: 1
nudge: When two arrive together, one has to give way, and it is always the same one.
ideas: [dead-heat, against-the-tilt]
board: |
  _  F  .   .   .   7  _
  .  .  .g  .   .   .  .
  .  .  .   .   .   .  .
  .  .  .|s .|s .|s .  .
  .  .  .S  .   .S  .  .
  .G .  _   _   _   .  .
  .  .s _   _   _   .s .
solution: E S N N W N E W
proved: true
