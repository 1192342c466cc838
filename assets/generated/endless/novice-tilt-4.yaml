format: 2
name: Glenham's Winding Window
actions: [tilt]
theme: meadow
camera:
  yaw: 0
  pitch: 52
  zoom: 1
nudge: Find a siding where one can wait while the other goes by.
ideas: [change-places, against-the-tilt]
board: |
  .S  .    . . . . 7
  .|s .|s  # . # . .
  .   .    . . . . .
  .|n .s|n # . # . .
  .S  .s   . . . . JG
solution: N E
proved: true
