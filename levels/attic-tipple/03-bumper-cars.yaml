format: 1
name: Bumper Cars
actions: [tilt]
theme: temple
camera:
  yaw: 0
  pitch: 54
  zoom: 1
messages:
  - text: A Corner turns a Chromate, and it rolls on even against the Tilt.
    x: 0.5
    y: 0.17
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
