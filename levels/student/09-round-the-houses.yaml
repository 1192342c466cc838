format: 2
name: Round the Houses
theme: quantum
camera:
  yaw: 0
  pitch: 48
  zoom: 1
board: |
  .G1 >  .s ~7S .1
  ~F  .  .  .S  v
  .   .  #  .   .
  ^   .  .  .   ~J
  .1  ~L .s <   .1
solution: a1:c1 c1-e1 e1:e3 e4-d3 d3:d2 d2:c2 b2:b3
proved: true
nudge: A strike will turn the corner through one to reach the other, and the slope returns what goes too far.
ideas:
  - bent-line
  - roll-back
