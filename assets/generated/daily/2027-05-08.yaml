format: 2
name: Penvale's Winding Spectacles
actions: [tilt]
theme: meadow
camera:
  yaw: 0
  pitch: 52
  zoom: 1
nudge: Look for a place where one is stopped and its neighbour is not.
ideas: [split-a-pair]
board: |
  # . .  .   .   .   .  .  #
  . . .S .   .G  .   .S .  .g
  . # .  .   .S  .   .  #  .
  L . .  .|n .|n .|n .  .  J
  # . .  .   .   .s  .s .s #
solution: E N S W E S S E
proved: true
