format: 2
replaces: novice/23-viaduct
name: Gumball Machine
theme: temple
camera:
  yaw: 35
  pitch: 55
  zoom: 1
nudge: Each one that you knock away lets the next drop into its place, so serve the farthest Circle first.
ideas: [pull-the-prop, reload]
board: |
  _ _ _ vS1 _  _   _
  _ _ _ vS  _  _   _
  . . . .Ss .s .Gs .
  _ . . .   .  .G  _
solution: f3-a3 f4:e4 a3:c3 c3-b3 b3:c3
proved: true
