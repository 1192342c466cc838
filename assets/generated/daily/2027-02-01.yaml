format: 2
name: Stancroft's Crooked Window
theme: ember
camera:
  yaw: 0
  pitch: 52
  zoom: 1
nudge: Two of these Circles are one job, not two.
ideas: [two-birds]
board: |
  .  .G .  . .
  .  #  .  # .
  .  .  .  . .
  .  #  .  # .S
  Ls .S .s . J
solution: b1:d1 e1:e3 e3:e5
proved: true
