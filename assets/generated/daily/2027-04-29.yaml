format: 2
name: Halmore's Devious Garden
theme: temple
camera:
  yaw: 10
  pitch: 52
  zoom: 1
nudge: A Corner turns a Chromate that starts on it, too.
ideas: [side-door]
board: |
  . .  F  7  .  .
  . .s .S .G .S .s
  . .  L  J  .  .
solution: d2-d3 d3:c3 c3-c2 c2:d2 d2:d1 d1-e2 e2:d2
proved: true
