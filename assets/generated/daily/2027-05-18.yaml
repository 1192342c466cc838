format: 2
name: Redgrove's Swerving Plaza
theme: quantum
camera:
  yaw: -10
  pitch: 52
  zoom: 1
nudge: Where one Chromate stops, another can start.
ideas: [two-birds]
board: |
  ~F  .  .  ~7
  .   .  .  .
  .Gs .  .S .s
  .   .  .  .S
  .Ss .  .  .s
  ~L  .S .  ~J
solution: a3:b3 b3-c1 c1:d1 d2-d6 d6:c6 c6:b6
proved: true
