format: 1
name: Brackets
theme: neon
camera:
  yaw: 0
  pitch: 54
  zoom: 1
board: |
  # .   .  .  .   #
  F .   .  .  .   7
  . .|e .S .G .|w .s
  L .   .  .  .   J
  # .   .  .  .   #
solution: d3-c1 c1:c2 c2-f2 f2:a2 b4:d4
proved: true
