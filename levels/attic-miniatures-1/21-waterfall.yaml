format: 2
nudge: Use the row of three while it is whole, and then get the one in the middle out of your way.
ideas:
  - cradle
name: Waterfall
theme: quantum
camera:
  yaw: 14
  pitch: 48
  zoom: 1
board: |
  _   .1 .1  .1  .1  _
  .s1 .1 .S1 .S1 .S1 .s1
  _   v  v   v   v   _
  _   .g .G  .   .   _
solution: c4-a2 a2:b2 b2-d4 d4:d3 d4-e2 e2:d2 d2:c2 c2-b3
proved: true
