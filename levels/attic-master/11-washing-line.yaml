format: 1
name: Washing Line
theme: neon
camera:
  yaw: -10
  pitch: 54
  zoom: 1
board: |
  _  F  .  .G . 7 _
  .s .  .  .g . . .s
  ~  ~S ~S ~S ~ ~ ~S
  .  .  _  _  _ . .
  .s J  _  _  _ L .s
solution: d1:b1 b2-a3 a3:b3 b3:b2 b1:e1 f2-g5 g5:g4 g4-f3 f3:f4 f4-f3 f3:e3 d3-a5 a5:a4 a4-b3 b3:b4 b4-d2
proved: true
