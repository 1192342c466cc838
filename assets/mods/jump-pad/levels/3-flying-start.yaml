format: 1
name: Flying Start
mods: [jump-pad]
theme: quantum
camera:
  yaw: 12
  pitch: 56
  zoom: 1
board: |
  .  .G . _ .  . .
  .  .  A _ .g . .
  .  .S . _ A  . .
  .s .  . _ .  . .
solution: b1-b2 b2:c2 f2-f3 f3:e3 c3-a1 a1:a2 a2:b2
proved: true
