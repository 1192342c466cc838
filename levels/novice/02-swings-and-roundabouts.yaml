format: 2
name: Swings and Roundabouts
theme: neon
camera:
  yaw: 0
  pitch: 54
  zoom: 1
board: |
  . .s # #  .   .
  . .S . .  .   .
  # ~L . .G .   #
  # .  . .  ~7g #
  . .  . .  .S  .
  . .  # #  .s  .
solution: d3:c3 b3-c4 c4:d4
proved: true
nudge: Your last strike can do two jobs, if you mind where it leaves you.
ideas:
  - strike-and-stay
