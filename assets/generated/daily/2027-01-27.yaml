format: 2
name: Ralgate's Twisted Hourglass
actions: [tilt]
theme: temple
camera:
  yaw: 0
  pitch: 60
  zoom: 1
nudge: While they are together they do the same thing. What could hold just one back?
ideas: [split-a-pair]
board: |
  . .  . .|w .|e .  . .
  # Ls . .   .   .G J #
  _ #  . .S1 .1  .  # _
  _ #  . .1  .1  .S # _
  # .  . v   v   .  . #
  . .  . .   .   .  . .
solution: E S W N E N W
proved: true
