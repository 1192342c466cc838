format: 2
name: Tunnel Vision
theme: quantum
camera:
  yaw: -14
  pitch: 60
  zoom: 1
board: |
  .2  .2x  >1  .1  >  . .
  .2  .2   #2  .1  #1 . .
  .2  .2   .G1 .1  .  . .
  .S2 .2   #2  .1  #1 . .
  .s2 .s2x >1  .S1 >  . .
solution: c3-g5 g5:e5 f5:f3 f1:c1 a1:a3
proved: true
nudge: Where you may not be led, you may still roll.
ideas:
  - tunnel
