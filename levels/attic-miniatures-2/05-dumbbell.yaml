format: 1
name: Dumbbell
theme: ember
camera:
  yaw: 0
  pitch: 54
  zoom: 1
board: |
  .  .   _  . _  .s .
  .  .   .  . .S .x .
  .G .Gx .S . .  .  .
  .  .s  _  . _  .  .
solution: a3-a2 a2:c2 d2-e3 e3:d3 d3-f4 f4:f3 f3:d3 a3-b1 b1:b2
proved: true
