format: 2
name: Rowden's Twisted Cog
theme: ember
camera:
  yaw: -14
  pitch: 52
  zoom: 1
nudge: A Chromate on a Circle is not always on the right Circle.
ideas: [move-along, side-door]
board: |
  _  .1 _   FG1 71 _   .1 _
  .1 .1 .S1 .S1 .1 .S1 .1 .1
  _  v  v   v   v  v   v  _
  .  .  .   .   .s .s  .s .
  _  .  _   L   J  _   .  _
solution: d1-h2 h2:g2 g2-e5 e5:e3 e4:e1 e1-a2 a2:b2 b2-b3 b4:d4 d4-e4 e4:e1 e1-c3 c4:d4 d4:d5 e5:e1
proved: true
