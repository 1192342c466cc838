format: 2
name: Belholme's Curling Ring
theme: meadow
camera:
  yaw: 45
  pitch: 52
  zoom: 1
nudge: Where one Chromate stops, another can start.
ideas: [two-birds]
board: |
  ~F .  .   .  .
  .  .s .S  .  .
  .  .  #   .S .
  .  .  .   .  .
  .s .S .Gs .S ~Js
solution: c5-e2 e2:d2 d2:d1 d1:d2 d2-a4 a4:c4 c4-e1 e1:e3
proved: true
