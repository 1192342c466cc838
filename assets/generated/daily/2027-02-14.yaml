format: 2
name: Penvale's Hidden Compass
theme: neon
camera:
  yaw: 0
  pitch: 52
  zoom: 1
nudge: Make room before you make the shot.
ideas: [clear-the-runway, side-door]
board: |
  _  _  _  .s .   _  _  _
  _  .  .  .  .gx 7x .x _
  .s .  .  .S .S  .S .  .
  .  .  .  .S .   .  .  .s
  _  .x Lx .x .G  .  .  _
  _  _  _  .  .s  _  _  _
solution: e5-h3 h3:g3 g3-e5 e5:e4 e4-b2 b2:d2 d2:d3 d3-c4 c4:e4 e4-f5 f5:e5 e5-f5 f5:f3 f3:d3 d3-c2 c2:c4 c4-d4 d4:d3 d3-e3 e3:e4 e4:e3
proved: true
