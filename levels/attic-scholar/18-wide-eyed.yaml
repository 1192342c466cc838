format: 2
name: Wide-Eyed
theme: neon
camera:
  yaw: 0
  pitch: 54
  zoom: 1
board: |
  ~F ~7 .s   ~F ~7
  ~L .  .S   .S ~J
  #  .  .S   .  #
  ~s ~  ~G|s ~  ~s
  .  .  .    .  .
solution: c4-d5 d5:d4 d3:d2 d2-c1 c1:c2 c2-a4 a4:b4 b4-d5 d5:d1 e1-d4 d4:c4 c4:c3
proved: true
nudge: Send one round an eye, and it crosses its own track heading the way that you need.
ideas:
  - loop-the-loop
  - u-turn
