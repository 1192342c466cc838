format: 2
name: Lindhill's Rounded Bridge
theme: temple
camera:
  yaw: 0
  pitch: 52
  zoom: 1
nudge: One Chromate has a job to do on the way, as part of a line.
ideas: [missing-link]
board: |
  .s .  _  .  .
  L  .S .S .S 7
  .  .  _  .  .G
solution: e3:e2 e2:e3 e3:e2 e2:e3 e3:e2 e2:d2
proved: true
