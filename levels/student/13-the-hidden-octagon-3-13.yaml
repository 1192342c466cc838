format: 1
name: The Hidden Octagon 3.13
actions: [shoot]
theme: neon
camera:
  yaw: 0
  pitch: 54
  zoom: 1
board: |
  _ .  .x v   . . _
  . .  .x .   . . .
  . .  .x .   . . .
  . .g .G .   . . .
  . .  .x .Ss . . .
  . .  .x .Ss . . .
  _ .  .x ^   . . _
solution: c4:d4 e4:e2 e1:f1 f1:f2 f3:e3 d3:d4 d4:c4
proved: true
