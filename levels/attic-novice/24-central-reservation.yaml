format: 1
name: Central Reservation
theme: ember
camera:
  yaw: 0
  pitch: 54
  zoom: 1
board: |
  F . .  .  .  . 7
  . . .  .  .  . .
  . . #  #  #  . .
  . . .  .  .S . .
  L . .s .G .G . J
solution: d5:b5 a4:d4 d4-g3 e5:a5 a1:g1
proved: true
