format: 2
name: Sleeper Agent
theme: glacier
camera:
  yaw: 0
  pitch: 56
  zoom: 1
board: |
  _  #  .    .   .   #   _
  #1 .  .    ^   .   .   #1
  .1 .1 .1   .S1 .1  .1  .1
  .1 .1 .G1x .1x .1x .1  .G1
  .1 .1 .s1  .1  .1  .S1 .1
  #1 .  .    v   .   .   #1
  _  #  .    .   .   #   _
solution: g4-f3 f3:e3 e3-d2 d1:d3 d5:e5 e5-a4 a4:b4 b4-d6 d7:d5 d5-a3 a3:b3 d1:d2 b3:c3 d1:d2 d3-f5 f5:e5
proved: true
nudge: Your partner can be dug out, but someone must go under a Cover to reach it.
ideas:
  - burial
  - rescue
