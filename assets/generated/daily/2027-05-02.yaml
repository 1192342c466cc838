format: 2
name: Lockwin's Curling Bridge
theme: neon
camera:
  yaw: 0
  pitch: 52
  zoom: 1
nudge: It would roll too far. What could be in its way?
ideas: [backstop]
board: |
  .  ~7 _ _  ~F  .
  .s .  _ _  .   .
  .  .  . .S .   .
  .  .  . .S .   .
  .  .  _ _  .G  .S
  .  ~J _ _  ~Ls .s
solution: e5:e3 f1:f3 f4-f3 f3:e3 e3:d3 d3:c3 c3-a5 a5:a4 a4-b4 b4:c4 c4-e1 e1:e3
proved: true
