format: 1
name: The Clattering Clover 14.24
actions: [tilt]
theme: ember
camera:
  yaw: 0
  pitch: 54
  zoom: 1
board: |
  .  .  . # . .S    .s
  .  .  . # . .|n   .|n
  .  .  . . . .s|e  .
  #  #  . . . #     #
  .  .  . . . .Ss|e .
  .  .S . # . .|s   .Gg|s
  .S .  . # . .     .s
solution: N E N W N E S W N E S W N E S E N W N E S E N W S E
proved: true
