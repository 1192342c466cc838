format: 2
name: Yarward's Swerving Butterfly
theme: neon
camera:
  yaw: 10
  pitch: 52
  zoom: 1
nudge: One Chromate has a job to do on the way, as part of a line.
ideas: [missing-link]
board: |
  .  _  _  _   .
  .s ~7 _  ~F  .
  .S .s .S .   .
  .  .  .S .   .
  .  ~J _  ~LG .
  .  _  _  _   .
solution: d5-e3 e3:d3 d3-e4 e4:d4 d4:c4 c4-a6 a6:a5
proved: true
