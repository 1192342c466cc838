format: 2
replaces: tipple/17-rough-crossing
name: Four Turrets
actions: [tilt]
theme: glacier
camera:
  yaw: 0
  pitch: 55
  zoom: 1
nudge: Each lap of the walls leaves someone different behind in a turret.
ideas: [stir, split-a-pair]
board: |
  .  .  _ _ _  .s .
  .s .s . . .S .  .S
  _  .  . # .S .  _
  .s .  . . .S .S .
  .s .G _ _ _  .s .S
solution: W S E N W N E S W
proved: true
