format: 1
name: The Giddy Fort 9.16
actions: [shoot]
theme: temple
camera:
  yaw: 0
  pitch: 54
  zoom: 1
board: |
  >  .G _ _   _ ~FSg ~7
  .  .  . ~7S . .s   .
  .  .  . ~L  . .s   .
  ~L ~J _ _   _ .Ss  <
solution: b1:b2 b3:a3 a3:a4 b2:c2 c2:c3 c3:b3 a3:a4 b2:c2 e3:e2 e2:f2 g2:g1 g1:f1
proved: true
