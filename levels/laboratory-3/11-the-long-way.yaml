format: 2
name: The Long Way
mods: [pit, booster]
theme: neon
camera:
  yaw: -10
  pitch: 54
  zoom: 1
nudge: The pit shuts the short way round, and a silver is sitting on your Circle.
board: |
  F   . .G U 7
  .Ss _ _  _ .Sg
  L   . B  . J
solution: c1:a1 a1:a3 a3-b1 b1:e1
proved: true
