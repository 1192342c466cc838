format: 2
name: Foxmere's Rolling Garden
actions: [tilt]
theme: neon
camera:
  yaw: 0
  pitch: 52
  zoom: 1
nudge: The strike that seems to spoil everything may come just too late to matter.
ideas: [instant]
board: |
  _  F1  .1 .S1 .1  _   _
  _  .1  .1 .1  .S1 .g1 7s1
  .1 .1  >  .S  v   .1  .s1
  .1 .1  .  .   .   .1  .s1
  .1 .1  ^  .   <   .1  .1
  L1 .G1 .1 .1  .1  .1  _
  _  _   .1 .1  .1  J1  _
solution: S W E S W S E N E
proved: true
