format: 2
name: Marbridge's Crooked Terrace
theme: quantum
camera:
  yaw: 0
  pitch: 52
  zoom: 1
nudge: One Chromate has a job to do on the way, as part of a line.
ideas: [missing-link, reload]
board: |
  Fx .  .  .Ss 7x
  .s .  .x .   .
  .  .x #  .x  .
  .S .  .x .   .s
  Lx .s .G .S  JSx
solution: c5-b5 b5:c5 c5-b5 b5:c5 c5-b5 b5:d5 d5-e4 e4:e3 e3-e4 e4:e2 e2-d1 d1:c1 c1-a2 a2:a3 a3:a4 a4-c1 c1:b1 b1-e3 e3:e2 e2-c5 c5:d5
proved: true
