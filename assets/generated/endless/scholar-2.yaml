format: 2
name: Foxton's Dizzy Cross
theme: ember
camera:
  yaw: 0
  pitch: 52
  zoom: 1
nudge: A Chromate on a Circle is not always on the right Circle.
ideas: [move-along]
board: |
  #  ~F . .  .  ~7 #
  .G .s . .S .S .S .
  #  .s . .  .  .  #
solution: a2-b1 b1:d1 f1-g2 g2:f2 f2:g2 g2:f2 f2:e2 e2:e1 e1:c1 b1-g2 g2:e2
proved: true
