format: 2
nudge: A strike carries farther through a full row, so build the row before you use it.
ideas:
  - missing-link
  - reload
name: Crab Claws
theme: temple
camera:
  yaw: 0
  pitch: 48
  zoom: 1
board: |
  _ .1  .1 .G1 .1  _
  > ~7s v  v   ~Fs <
  _ .   .S .S  .   _
  _ ~L  .S .   ~J  _
solution: d1:d2 d3-e2 e2:e3 e4-c1 c1:c2 c3:d3 e3:e4 e4-b3 b3:b4 b4-b3 b3:b4 b4:c4
proved: true
