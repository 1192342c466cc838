format: 2
name: Whitholme's Sheltered Pavilion
theme: neon
camera:
  yaw: -10
  pitch: 52
  zoom: 1
nudge: Your last strike has two jobs to do.
ideas: [strike-and-stay]
board: |
  .x .  .  .  .  .sx
  .  .s .S .g .S .
  .  .  .G .S .  .
  .x .  .  .s .  .x
solution: c3-e4 e4:e3 e3:e2 e2:d2 d2-c1 c1:d1 d1:d2
proved: true
