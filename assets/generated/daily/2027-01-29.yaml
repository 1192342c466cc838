format: 2
name: Goldvale's Swerving Arch
theme: neon
camera:
  yaw: 0
  pitch: 52
  zoom: 1
nudge: A Corner turns a Chromate that starts on it, too.
ideas: [side-door]
board: |
  #   . . .s #
  ~FG . . .S ~7
  .   . . .s .S
  .   . . .S .
  .   . # .  .
  .   . # .  .s
solution: a2:c2 c2-e3 e3:e4 e4:e3 e3:c3 a3:a2 b2-d6 d6:d5 d5:d4
proved: true
