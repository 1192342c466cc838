format: 2
name: Hartlow's Rolling Diamond
theme: quantum
camera:
  yaw: -14
  pitch: 52
  zoom: 1
nudge: One Chromate has a job to do on the way, as part of a line.
ideas: [missing-link, cradle]
board: |
  _  _  .1  . .s   . .1  _  _
  _  F1 .1  > .    < .1  71 _
  .1 .1 .S1 > .G|n < .S1 .1 .1
  _  .1 .1  > .    < .1  .1 _
  _  _  .1  . .s   . .1  _  _
solution: e3-i3 i3:h3 h3-e1 e1:e2 e2-a3 a3:b3 b3-e1 e1:e2 e2:g2 h3:f3 e3-c5 c5:c4 c4-b3 b3:b2 b2-d4 e4:e3
proved: true
