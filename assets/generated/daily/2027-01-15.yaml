format: 2
name: Crandon's Glassy Cloister
theme: quantum
camera:
  yaw: -10
  pitch: 52
  zoom: 1
nudge: It would roll too far. What could be in its way?
ideas: [backstop]
board: |
  . . . #  #  .g .  .
  . . . .s .  .S .  .
  ~ ~ . .S .G .  ~s ~S
solution: e3-h2 h2:g2 g2-f3 f3:e3 e3-a3 a3:b3 b3:c3 c3:d3 d3:e3 e3-g2 g2:f2 f2:f1
proved: true
