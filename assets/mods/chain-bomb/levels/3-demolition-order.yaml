format: 1
name: Demolition Order
mods: [chain-bomb]
theme: meadow
camera:
  yaw: 12
  pitch: 56
  zoom: 1
board: |
  _  . .  _ _  # _ _
  .G . .S ~ ~s R . .g
  .  . .  # #  B R _
  .  . .S . .  B # _
  _  . .  _ _  # _ _
solution: a2:b2 b2-a4 a4:b4 b4:a4 a4:c4 c4-h2
proved: true
