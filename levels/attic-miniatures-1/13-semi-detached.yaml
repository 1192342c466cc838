format: 1
name: Semi-Detached
theme: quantum
camera:
  yaw: -10
  pitch: 54
  zoom: 1
board: |
  F .  .  7S _ _ _
  . .S .  .s _ _ _
  L .  .G .g . . 7
  _ _  _  .s . . .
  _ _  _  L  . . J
solution: c3-d2 d2:c2 c2-g3 g3:a3 a3:a1 b1:c1 c1-d3
proved: true
