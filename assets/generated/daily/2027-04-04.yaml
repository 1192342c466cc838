format: 2
name: Glenwall's Buttered Pyramid
theme: neon
camera:
  yaw: 0
  pitch: 52
  zoom: 1
nudge: One Chromate has a job to do on the way, as part of a line.
ideas: [missing-link, reload]
board: |
  _ _  _  .G _  _  _
  _ _  FS .  7S _  _
  _ .  .  .  .S .  _
  . .  .S .  .  .  .
  . .s ~  ~s ~  .s .
solution: d1-a4 a4:b4 b4-d2 d2:d3 d3-c5 c5:c3 c3-g4 g4:f4 f4-g5 g5:f5 e5-c5 c5:c2 c2:c4 c5:d5 d5-c5 c5:c2 c2:e2 e3-c5 c5:d5 d5-d2 d2:d3
proved: true
