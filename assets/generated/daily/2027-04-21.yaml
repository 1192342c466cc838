format: 2
name: Fairsmith's Dizzy Compass
actions: [tilt]
theme: temple
camera:
  yaw: 0
  pitch: 52
  zoom: 1
nudge: The strike that seems to spoil everything may come just too late to matter.
ideas: [instant, head-on]
board: |
  _  _  . .1 .1 .  _  _
  _  .  . .1 .1 .  .  _
  .  .  . .1 .1 .g .  .
  .  .S < .1 .1 >  .  .
  ~L .  . .s .s .  .G ~J
  _  .  . .  .S .  .  _
  _  _  . .  .  .  _  _
solution: W S N S W S N S
proved: true
