format: 2
name: Birchshaw's Rounded Mushroom
actions: [tilt]
theme: quantum
camera:
  yaw: 0
  pitch: 52
  zoom: 1
nudge: One Circle keeps its Chromate against every Tilt but one.
ideas: [safe-harbour, split-a-pair]
board: |
  _  .   .    .1  .   .   _
  F  .|n .G|n .1  .|n .|n 7
  .  .   <    .S1 >   .   .
  .S .   .    .S1 .   .   .
  _  _   .    .1  .g  _   _
  _  _   .s   .s1 .s  _   _
solution: E N E W S E S W S
proved: true
