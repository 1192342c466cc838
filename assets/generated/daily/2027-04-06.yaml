format: 2
name: Kenmere's Crooked Forum
theme: neon
camera:
  yaw: -10
  pitch: 52
  zoom: 1
nudge: A bend is also a place to stop.
ideas: [side-door]
board: |
  F  .G .s .  7
  .S .G .g .  .
  .  .  .S .s .
  .  .g .  .  .
solution: b2:b3 b1-a4 a4:a3 a3:b3 b3-a4 a4:a2 a2:b2
proved: true
