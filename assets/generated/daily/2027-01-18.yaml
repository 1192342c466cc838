format: 2
name: Falgate's Rounded Terrace
theme: temple
camera:
  yaw: -10
  pitch: 52
  zoom: 1
nudge: A Corner turns a Chromate that starts on it, too.
ideas: [side-door]
board: |
  F  .Ss . 7Gs
  .  .   . .
  .S .   . .
  L  .   . J
solution: d1-d4 d4:a4 a4:a2
proved: true
