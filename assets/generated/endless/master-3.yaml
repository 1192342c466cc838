format: 2
name: Calman's Hidden Court
theme: neon
camera:
  yaw: 45
  pitch: 52
  zoom: 1
nudge: One Chromate has a job to do on the way, as part of a line.
ideas: [missing-link, reload]
board: |
  _ _ _  .  .  . .  .
  . . .  .G .  . .  .
  . . #  .  .S . .s .s
  L . .x .S .  . .  .
  _ _ _  L  .  . .  .
  _ _ _  _  .x # .  _
  _ _ _  _  .S . .  _
  _ _ _  _  L  . .  _
solution: d2:d3 d3-e5 e5:e4 e4-g8 g8:e8 e8-d2 d2:d4 d4-e3 e3:e5 e7-g8 g8:g6 g6-e3 e3:f3 f3-d1 d1:d4 d4-e3 e3:e5 e7-g8 g8:g6
proved: true
