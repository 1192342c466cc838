# Drawn by a model, with the solver as a check.
format: 2
replaces: scholar/18-wide-eyed
name: Prisoner Exchange
theme: neon
camera:
  yaw: 0
  pitch: 58
  zoom: 1
nudge: The one that is already home is the only one that can reach the other Circle, and it will need something to stop against.
ideas: [swap-roles, instant, rescue]
board: |
  . . ~gx .Ggx . .G
  . . _   _    . .
  . . .   .|w  . .
solution: f1:e1 b1:a1 e1:f1 f1:e1 a1:b1
proved: true
