format: 2
nudge: Neither Silver Chromate is meant for the Circle on its own side.
ideas:
  - crossed-paths
name: Square Dance
theme: meadow
camera:
  yaw: 0
  pitch: 54
  zoom: 1
board: |
  v  F ~  ~  <
  ~  . .  .S 7
  ~s . .G .  ~s
  LS . .  .  ~
  >  ~ ~  J  ^
solution: c3-e4 e4:e2 e2-d1 d1:c1 b1-a1 a3:a4 a4:b4 b4-d3 d3:c3 c3:c4 c5:d5 d5-b3 b3:c3
proved: true
