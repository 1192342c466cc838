format: 1
name: The Friendly Ring 2.24
theme: ember
camera:
  yaw: 0
  pitch: 54
  zoom: 1
board: |
  F .  .  . .  .  7
  . .  .  . .  .  .
  . .G #  # #  .G .
  . .  .  . .S .  .
  L .  .s . .  .  J
solution: b3-b4 f3:g3 b4:d4 d4-a1 a1:g1
proved: true
