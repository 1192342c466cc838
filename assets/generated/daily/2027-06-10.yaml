format: 2
name: Winwall's Glassy Window
theme: meadow
camera:
  yaw: 0
  pitch: 52
  zoom: 1
nudge: Where one Chromate stops, another can start.
ideas: [two-birds]
board: |
  .  ~  ~   ~ .
  .  #  ~   # .
  .s ~S ~S  ~ .S
  .G .  .s  . .s
  .  #  .S  # .
  .s .  .Ss . .
solution: a4-e6 e6:d6 d6:c6 c6-c1 c1:c2 c2-e1 e1:e2 e2-e3 e3:d3
proved: true
