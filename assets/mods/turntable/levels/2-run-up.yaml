format: 1
name: Run-Up
actions: [move, shoot, turn]
mods: [turntable]
theme: neon
camera:
  yaw: 12
  pitch: 56
  zoom: 1
board: |
  _ _  .    .    _  _
  _ _  .    .    _  _
  . .G T(e) T(s) .S .s
solution: turn:c3 turn:c3 b3-d2 turn:d3 turn:d3 d2:d3
proved: true
