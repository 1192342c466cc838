format: 2
name: Salstone's Gated Crown
theme: neon
camera:
  yaw: 14
  pitch: 52
  zoom: 1
nudge: One Chromate has a job to do on the way, as part of a line.
ideas: [missing-link, step-aside]
board: |
  _   .    _    .  _    .    _
  .1  .    .    .  .    .    .1
  .s1 ~L|n .|n  .s .S|n ~J|n .s1
  .1  >    .|e  .  .S|w <    .1
  .1  >    .S|e .  .|w  <    .1
  .1  .    .|e  .  .|w  .    .1
  .1  .    .    .G .    .    .1
solution: d7-c3 c3:d3 d3-f1 f1:f2 f2-d1 d1:d2 d2-a4 a4:c4 c4-c7 c7:c6 c6-g6 g6:g5 g5-g4 g4:e4 e4-d6 d6:d5 d5-a6 a6:a5
proved: true
