format: 2
name: Two Ruts
theme: quantum
camera:
  yaw: 14
  pitch: 48
  zoom: 1
board: |
  _  .s1 .  .  .  .  .s1 _
  .1 .1  .  .  .  .  .1  .1
  .1 .S1 .  .  .G .  .S1 .1
  .1 .1  .  .  .  .  .1  .1
  .1 .1  .x .x .x .x .1  .1
  _  .1  >  .  .  <  .1  _
solution: e3-e2 e2:e4 e6:f6 g6:g4 g4-b6 b6:b4
proved: true
nudge: The way out of the yard can be rolled through, though it cannot be walked.
ideas:
  - tunnel
