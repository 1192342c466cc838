format: 2
name: Garsmith's Twisted Window
theme: quantum
camera:
  yaw: 0
  pitch: 52
  zoom: 1
nudge: A bend is also a place to stop.
ideas: [side-door]
board: |
  .s 7S # . . # F  .s
  .s .S . . . . .S .
  .  .  . . . . .S .
  .  J  # . . # LG .s
solution: g4:h4 h4:g4 g4-b4 b4:b3 b3:e3 f3-h1 h1:h2 h2-g3 g3:g2 g2:d2
proved: true
