format: 2
name: Ashshaw's Dizzy Compass
theme: quantum
camera:
  yaw: 10
  pitch: 52
  zoom: 1
nudge: One Chromate has a job to do on the way, as part of a line.
ideas: [missing-link, stop-on-a-slide]
board: |
  _ _   #  .  ~7 #  _   _
  # .sx .x .S .  .s ~7G #
  . .   .  .  .S .S .S  .
  # .sx .x .  .  .s ~J  #
  _ _   #  .  ~J #  _   _
solution: g2-f2 f2:g2 g2-e1 e1:e2 e2-d3 d3:e3 e3-e2 e2:f2 g2-d5 d5:e5 e5:e4 e4-d4 d4:e4 e4-g4 g4:g3 g3-d1 d1:e1 e1:e2 e2:d2 d2-g2 g2:g4 g4-e4 e4:d4
proved: true
