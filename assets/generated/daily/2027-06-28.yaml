format: 2
name: Glenfield's Twisted Garden
theme: temple
camera:
  yaw: 0
  pitch: 52
  zoom: 1
nudge: What does a Corner do to a strike that only passes through?
ideas: [bent-line]
board: |
  F .S .s . .G .  7
  . .  .  . .  .  .
  L .  .  . .s .S JS
solution: e1:g1 g2:d2 a2:a1
proved: true
