format: 1
name: Over the Hump
theme: temple
camera:
  yaw: 14
  pitch: 48
  zoom: 1
board: |
  # . . .1 . .  #
  . . . .1 . .  .
  . . < .1 > .S .s
  # . < .1 > .  #
  _ . . .  . .  _
  _ . . .G . .  _
  _ . . .  . .  _
solution: d6-b3 b3:d3
proved: true
