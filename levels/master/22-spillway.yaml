format: 2
name: Spillway
theme: meadow
camera:
  yaw: 0
  pitch: 48
  zoom: 1
board: |
  #1 .1  #1 .s #1 .1  #1
  .1 .1  F  .  7S .1  .1
  .1 .1  L  ~S J  .1  .1
  .1 .1  >  ~G <  .1  .1
  .1 .1  >  .  <  .1  .1
  .1 .s1 >  .S <  .s1 .1
solution: d4-b6 b6:c6 d6:d5 d4-c3 c3:e3 e3-c2 c2:d2 d2:e2 e2-d1 d1:d2 d2:e2 e3:d3 c3-g5 g5:e5 d5-a6 a6:c6 d6:d5 d3-b3 b3:b4
proved: true
nudge: While you stand at the foot of a slope, the one on it is out of your way.
ideas:
  - hold-on-a-ramp
  - dead-heat
  - bent-line
