format: 2
name: What Goes Up
theme: glacier
camera:
  yaw: 0
  pitch: 48
  zoom: 1
board: |
  _  .1  F  .  7  .1  _
  #1 .1  .  .  .  .1  #1
  F1 .1  .s .  .s .1  71
  L1 .S1 >  .S <  .S1 J1
  .1 .1  >  .  <  .1  .1
  .1 .1  .  .s .  .1  .G1
solution: g6-d6 d6:d5 d5:d4 d4:e4 d4:d3 d3:e3 e3:e1 e1:c1 c1-f3 f3:g3 g3:g4 g4:e4 d4:d5 d6:d5 d5:d4 d4-b3 b3:a3 a3:a4 a4:b4 d4:d3 d3-c2 c2:c1 c1:d1 d1:e1 e1-d1 d1:d3
proved: true
nudge: Whatever you knock across the gully rolls back to the middle, ready to be sent north.
ideas:
  - roll-back
  - reload
  - hold-on-a-ramp
