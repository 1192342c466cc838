format: 2
name: Fairham's Slippery Octagon
theme: temple
camera:
  yaw: 0
  pitch: 52
  zoom: 1
nudge: Two of these Circles are one job, not two.
ideas: [two-birds]
board: |
  # . ~ ~  ~S  .s #
  . . ~ ~S ~Ss .G .s
  # . . .  .   .  #
solution: f2-a2 a2:b2 c2:b2 a2:b2 c2:c1 c1:d1
proved: true
