format: 1
name: The Crooked Octagon 14.2
actions: [tilt]
theme: glacier
camera:
  yaw: 0
  pitch: 54
  zoom: 1
board: |
  _ # .s .  .s #  _
  # F J  .  L  7  #
  . . .  .G .  .S .
  . . .  .  .  .  .
  . . .  .  .  .  .
  # L 7  .  FS J  #
  _ # .  .  .  #  _
solution: W S N
proved: true
