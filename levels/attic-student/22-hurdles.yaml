format: 1
name: Hurdles
theme: meadow
camera:
  yaw: -10
  pitch: 54
  zoom: 1
board: |
  F .s   .   . .  . .   .    7
  . .S|s .|s . .G . .|s .|s  .
  . .    .   . .  . .   .    .
  . .|n  .|n . .  . .|n .S|n .
  L .s   .   . .  . .   .    J
solution: e2:c2 c2-d1 d1:a1 a1:a3 a4:e4 g4-e5 e5:i5 i5:i1 i1:f1
proved: true
