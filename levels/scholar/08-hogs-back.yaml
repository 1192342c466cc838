format: 2
name: Hog's Back
theme: meadow
camera:
  yaw: 0
  pitch: 48
  zoom: 1
board: |
  .s . ~FS1 ~7S1 . .
  .  < .1   .1   > .
  .  < .1   .1   > .
  .  < .1   .1   > .
  .  < .G1  .1   > .
  .  . ~L1  ~J1  . .s
solution: c5:c2 c2-b5 a5:c5 c5-d5 d5:d3 d1-e2 f2:d2 d2-e3 f3:f4 f4:d4 a4:a3
proved: true
nudge: Strike one through the other to part them, and then give each its own side of the ridge.
ideas:
  - bent-line
