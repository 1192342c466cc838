format: 1
name: Teething Trouble
theme: neon
camera:
  yaw: 10
  pitch: 54
  zoom: 1
board: |
  _  . _  .  _  . _
  .  . ~7 .  ~F . .
  _  . .  .S .  . _
  .  . .  .  .  . .
  _  . .  .G .  . _
  .x . .  .s .  . .x
  _  . _  .  _  . _
solution: d5-f3 f3:e3 e3-b2 b2:c2 c2-a4 a4:b4 b4-d1 d1:d3
proved: true
