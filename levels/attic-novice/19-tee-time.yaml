format: 1
name: Tee Time
theme: meadow
camera:
  yaw: 10
  pitch: 54
  zoom: 1
board: |
  F .  .s .  . .  7
  L .S .s .  . .S J
  _ _  .  .  . _  _
  _ _  .  .G . _  _
solution: d4-a1 a1:g1 g2-b2 b2:a2 a2:a1
proved: true
