format: 2
name: Walwall's Steep Shield
actions: [tilt]
theme: temple
camera:
  yaw: 0
  pitch: 52
  zoom: 1
nudge: One Tilt can send two Chromates in opposite directions.
ideas: [against-the-tilt]
board: |
  F1  .1|s .1|s .1  .1|s .1|s 71
  .1  .g1  .1   .G1 .1   .1   .1
  .1  .1   v    .   v    .1   .1
  .s1 .1   .    .   .    .1   .1
  .s1 .1   .S   .   .S   .1   .1
  _   .1   .1   .1  .1   .1   _
  _   _    .1   .1  .1   _    _
solution: N E N N W E N
proved: true
