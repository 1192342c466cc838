format: 2
name: Penbury's Polished Crown
theme: ember
camera:
  yaw: 0
  pitch: 52
  zoom: 1
nudge: A Chromate with its back to something is as good as a Wall.
ideas: [backstop]
board: |
  _  .s _  . _ . _
  .  .  .S . . . .
  .  .G .  . . . .
  .S ~s ~S . ~ ~ .
solution: b3-e2 e2:d2 d2-b4 b4:b3 b3-e4 e4:d4
proved: true
