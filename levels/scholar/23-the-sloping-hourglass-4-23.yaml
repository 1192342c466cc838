format: 1
name: The Sloping Hourglass 4.23
theme: neon
camera:
  yaw: -22
  pitch: 48
  zoom: 1
board: |
  .  < .G1 .1  > .
  .s < .S1 .S1 > .s
  _  . .S1 .S1 . _
  .  . .1  .1  . .
  .s < .1  .1  > .s
solution: c1-a2 a2:b2 a2-d1 d1:d2 d2:e2 e2:d2 d2:d3 d3-b5 a5:c5 c5-c1 c1:c2 c2:c3 c3-e5 e5:d5
proved: true
