format: 1
name: The Winding Yard 2.22
theme: temple
camera:
  yaw: 0
  pitch: 54
  zoom: 1
board: |
  # .  . . .  #
  F .  . . .  7
  . .S . . .G .s
  L .  . . .  J
  # .  . . .  #
solution: e3:c3 c3-f2 f2:a2 a2-b4 b4:d4
proved: true
