format: 2
name: Larkley's Giddy Court
theme: ember
camera:
  yaw: 0
  pitch: 52
  zoom: 1
nudge: Where one Chromate stops, another can start.
ideas: [two-birds]
board: |
  ~F . .  .s .S ~7
  .  . .S .  .  .s
  .  . .  .g .G .S
  .  . .  .  .  .s
solution: e3-c4 c4:c3 c3-a4 a4:a1 b1-d3
proved: true
