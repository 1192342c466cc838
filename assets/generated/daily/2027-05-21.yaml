format: 2
name: Rowshaw's Slippery Stage
theme: temple
camera:
  yaw: 0
  pitch: 52
  zoom: 1
nudge: A Chromate with its back to something is as good as a Wall.
ideas: [backstop]
board: |
  .  .   .  . .G .  .S .s
  ~s ~Ss ~S . .  ~  ~  ~
  .  .   .S . .  .s .  .
solution: e1:f1 f1-f2 f2:d2 d2-a3 a3:b3 b3:c3 c3:d3 d3-e2 e2:d2
proved: true
