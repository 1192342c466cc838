format: 1
name: Double Date
theme: neon
camera:
  yaw: 0
  pitch: 54
  zoom: 1
board: |
  F  . .  . .  . 7
  .s L .G . .G J .s
  _  _ LS . JS _ _
solution: c2:c1 e2-d3 c1:c2 c2-a1 d3:e3 a1:d1 d1:f1 e3:d3 d3:c3 g1:d1
proved: true
