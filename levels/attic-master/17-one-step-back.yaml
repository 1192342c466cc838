format: 2
name: One Step Back
theme: glacier
camera:
  yaw: 0
  pitch: 68
  zoom: 1
board: |
  .s .   .   .G  .   .   .s
  .  ^   #1  .   #1  ^   .
  .1 .1  .S1 .1  .S1 .1  .1
  .1 .1  ^1  .g1 ^1  .1  .1
  v  v   #1  .   #1  v   v
  .  .|e .   .   .   .|w .
solution: d1-g3 g3:f3 f3:e3 e3-b1 b1:b2 b1-a3 a3:c3 c3-f1 f1:f2 f1-f6 f6:f5 f6:f4 f4-b2 b1:d1 e1-b6 b6:b5 b6:b4 b4-f2 f1:d1 c1-d4
proved: true
nudge: Put one on the bridge, and it will carry your strike across to the other side.
ideas:
  - missing-link
