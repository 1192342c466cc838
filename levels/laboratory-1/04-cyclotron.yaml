format: 2
name: Cyclotron
mods: [booster]
theme: quantum
camera:
  yaw: 10
  pitch: 54
  zoom: 1
nudge: The Booster works on you too, and a silver that is home need not stay there.
board: |
  F   . . .s .G
  .Ss _ _ _  .
  L   . B .S J
solution: e1-e2 e2:e3 e3:c3
proved: true
