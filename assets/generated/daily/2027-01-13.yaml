format: 2
name: Eldberry's Barred Ring
actions: [tilt]
theme: ember
camera:
  yaw: 0
  pitch: 52
  zoom: 1
nudge: Find a siding where one can wait while the other goes by.
ideas: [change-places, stopper]
board: |
  .|s .|s .|s . .s  .S  7
  .   .   .   . .   .   .
  .   .   #   # #   .   .
  .   .   #   # #   .   .
  .   .G  .   . .   .   .
  L   .S  .   . .|n .|n .|n
solution: S W N E S W E N E
proved: true
