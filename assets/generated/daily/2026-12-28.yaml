format: 2
name: Pendon's Twisted Hall
theme: quantum
camera:
  yaw: 0
  pitch: 52
  zoom: 1
nudge: Two of these Circles are one job, not two.
ideas: [two-birds]
board: |
  .s . .G .  .
  .S . .  .  .
  Ls . .  .S J
solution: c1:d1 e1:e3 e3:c3
proved: true
