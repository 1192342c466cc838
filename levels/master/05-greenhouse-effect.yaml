format: 2
name: Greenhouse Effect
theme: ember
camera:
  yaw: 0
  pitch: 54
  zoom: 1
board: |
  ~F . .s .s .  ~7
  .  . .  .  .  .
  #  . .  .S .S #
  #  . .  .S .  #
  .  . .x .x .  .
  .  . .x .x .G .
solution: e6:e4 e4-f2 f2:f1 f1:e1 e1-d1 d1:d2 d2-b3 b3:c3 c3-e6 e6:e4 e4-f2 f2:f1
proved: true
nudge: There is one good way into the top row, and each arrival makes room for the next.
ideas:
  - reload
  - move-along
