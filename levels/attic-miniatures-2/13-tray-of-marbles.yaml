format: 1
name: Tray of Marbles
theme: meadow
camera:
  yaw: -10
  pitch: 54
  zoom: 1
board: |
  v    .  .  .  v
  .    .  .S .  .
  .G|e .  .S .  .|w
  .    .  .S .  .
  ^    .s .  .s ^
solution: a3:a4 a4:b4 b4-d1 d1:d3 d3-a2 a2:b2 b2-c1 c1:c2 c2-e4 e4:d4 d4-b2 b2:b3
proved: true
