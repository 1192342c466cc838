format: 1
name: Tipsy Crown
actions: [tilt]
theme: temple
camera:
  yaw: 0
  pitch: 48
  zoom: 1
board: |
  _  .1  _ .  _ .1  _
  .1 .s1 . .  . .s1 .1
  v  F   . .  . 7   v
  .  .S  . .G . .S  .
  .  .   . .  . .   .
  .1 .1  > .  < .1  .1
  .1 .1  . .  . .1  .1
solution: N E N W N E S
proved: true
