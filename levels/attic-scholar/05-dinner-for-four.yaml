format: 1
name: Dinner for Four
theme: ember
camera:
  yaw: 45
  pitch: 54
  zoom: 1
board: |
  _ _ .  _  .  _  _
  _ . .G .  .  .  _
  . . .s .g .  .  .
  _ L .S .  .g .  _
  . . .  .S .s .G .
  _ . .  L  .  .  _
  _ _ .  _  .  _  _
solution: c2-b3 b3:b4 f5-f4 b4-c6 f4:e4 c6:c5 c5-b5 b5:c5 c5-d3
proved: true
