format: 1
name: Molehill
theme: meadow
camera:
  yaw: 14
  pitch: 48
  zoom: 1
board: |
  .G .  .  .x  .  .  .G
  .x .x ^  .x  ^  .x .x
  .  <  .1 .1  .1 >  .
  .  <  .1 .S1 .1 >  .
  .x .x v  .x  v  .x .x
  .  .  .  .sx .  .  .
solution: a1-b4 g1-c4 a4:b4 a4-e2 c4-a6 a6:c6 e1:e3 e6:f6 g6:f6
proved: true
