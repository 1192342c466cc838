format: 2
name: Barbridge's Steep Ring
actions: [tilt]
theme: temple
camera:
  yaw: 0
  pitch: 52
  zoom: 1
nudge: Find a siding where one can wait while the other goes by.
ideas: [change-places, musical-chairs]
board: |
  .g  .s .s .1 .1 . .  .G
  .|e .  <  .1 .1 > .  .|w
  .|e .  #  #1 #1 # .  .|w
  .|e .  .  .  .  . .  .|w
  .   .S .  .  .  . .S .
solution: E N W S W N E S W N E N
proved: true
