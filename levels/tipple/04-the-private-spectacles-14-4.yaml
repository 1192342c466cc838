format: 1
name: The Private Spectacles 14.4
actions: [tilt]
theme: neon
camera:
  yaw: 0
  pitch: 54
  zoom: 1
board: |
  # . .  .  .   v  #
  . . .S .s .|w .G .
  . # .  .  .|w #  .
  . # .  .  .|w #  .
  . . .S .s .|w .  .
  # . .  .  .g  ^  #
solution: N W S E
proved: true
