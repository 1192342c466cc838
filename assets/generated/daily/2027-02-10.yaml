format: 2
name: Stanmont's Guarded Hall
actions: [tilt]
theme: glacier
camera:
  yaw: 0
  pitch: 52
  zoom: 1
nudge: A Ramp is one more place to keep a Chromate until you want it.
ideas: [hold-on-a-ramp]
board: |
  > .  .   .   . .G  .S  .  .
  > .  .   .   . .   .   .  <
  > .s .|s .|s . .|n .|n .S <
  > .s .   .   . .   .   .  <
  . .g .   .   . .   .   .  <
solution: E S W S E N N W S
proved: true
