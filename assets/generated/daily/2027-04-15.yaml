format: 2
name: Falway's Buttered Cross
theme: glacier
camera:
  yaw: -10
  pitch: 52
  zoom: 1
nudge: Where one Chromate stops, another can start.
ideas: [two-birds]
board: |
  _  ~  ~  ~  ~  ~  ~  _
  .s .S .s .S .  .  .G .
  .s .  .  .S .  .S .  .
  _  ~  ~  ~  ~s ~  ~  _
solution: g2:e2 e2-h3 h3:g3 g3-e1 e1:e2 e2-h3 h3:e3
proved: true
