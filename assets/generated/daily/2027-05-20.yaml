format: 2
name: Winvale's Dizzy Terrace
theme: ember
camera:
  yaw: -10
  pitch: 52
  zoom: 1
nudge: Two of these Circles are one job, not two.
ideas: [two-birds]
board: |
  ~FS .s .s ~7
  .S  .G .  .
  .s  .  .S .
  ~L  .G .g ~Jg
solution: b2:c2 d2:d4 c4:b4 a3:b3 a4:d4 b3-c4
proved: true
