format: 1
name: Cloches
theme: meadow
camera:
  yaw: 0
  pitch: 54
  zoom: 1
board: |
  .x  .G . . .gx
  .x  .  . . .x
  .x  .  . . .x
  .gx .G . . .x
solution: b1:d1 b4-c4 c4:b4
proved: true
