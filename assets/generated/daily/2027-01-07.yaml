format: 2
name: Redbury's Veiled Arena
theme: meadow
camera:
  yaw: 0
  pitch: 52
  zoom: 1
nudge: One of your Gold Chromates is more use standing still.
ideas: [golden-link]
board: |
  . . .  .   .   .
  . . .x .Sx .Gs .
  . . .  .   .S  .s
  . . .  .G  .   .
solution: e2-a2 d4-c4 c4:c3 a2:b2 b2-b3 b3:d3
proved: true
