format: 1
name: Infield
theme: meadow
camera:
  yaw: 45
  pitch: 54
  zoom: 1
board: |
  _ .  .  . .G #
  # F  .  . .  .G
  . .  .  . .  .
  . .  .S . .  .
  . .s .  . J  .
  . .  .  . #  _
solution: e1-e4 e4:d4 f2:c2
proved: true
