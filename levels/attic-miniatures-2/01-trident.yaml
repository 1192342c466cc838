format: 1
name: Trident
theme: meadow
camera:
  yaw: 0
  pitch: 48
  zoom: 1
board: |
  _ .1 _  .G1 _ .1 _
  . v  .  v   . v  .
  . .s .S .S  . .s .
  _ .G _  .   _ .  _
solution: d1-d2 b4-a3 a3:b3 b3:a3 a3:b3 b3:b2 d3-e3 e3:d3
proved: true
