format: 2
name: The Balcony Scene
theme: meadow
camera:
  yaw: -14
  pitch: 48
  zoom: 1
board: |
  .1 .1   .s1  .S1 .s1   .G1  .1
  .1 .1|n .1|n .1  .S1|n .1|n .1
  .1 .1   v    v   v     .1   .1
  .1 .1   .    .   .     .1   .1
  .1 .1   .    .   .     .1   .1
  #1 .1   .1   .1  .1    .1   #1
  _  #1   .1   .1  .1    #1   _
solution: f1:e1 e1-g2 g2:f2 f2-d4 d4:d3 d4-a1 a1:b1
proved: true
nudge: A Chromate that is home can still hand a strike on to its neighbour.
ideas:
  - undisturbed
