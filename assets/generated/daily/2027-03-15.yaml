format: 2
name: Claystead's Devious Bridge
theme: meadow
camera:
  yaw: -10
  pitch: 52
  zoom: 1
nudge: A Chromate on a Circle is not always on the right Circle.
ideas: [move-along]
board: |
  F . _ _ _ .  7s
  . . # _ # .G .Ss
  . . . . . .  .S
  . . # _ # .  .
  L . _ _ _ .  J
solution: f2-g5 g5:g4 g4-g5 g5:g4
proved: true
