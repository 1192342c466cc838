format: 1
name: Penrose Stairs
theme: temple
camera:
  yaw: -35
  pitch: 48
  zoom: 1
messages:
  - text: Round and round, and somehow never all the way down.
    x: 0.5
    y: 0.17
board: |
  F2   .2 .S2|w >1 .s1 .S1 71
  .2   .2 .2    _  .1  .1  .1
  .2|n .2 .2    _  .1  .1  .1
  v1   _  _     _  _   _   v
  .s1  .1 .1    _  .   .   .
  .1   .1 .1    _  .   .G  .
  L1   .1 .1    >  .   .   J
solution: f6-a1 a1:b1 b1-c1 c1:d1 e1:d1 c1:e1 e1-g1 g1:g2 g2:g4 g5:g2 g1:g6 g7:c7
proved: true
