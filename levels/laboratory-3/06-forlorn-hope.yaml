format: 2
name: Forlorn Hope
mods: [laser]
theme: neon
camera:
  yaw: 10
  pitch: 66
  zoom: 1
nudge: The only place to strike from is in the beam, and you have a gold to spare.
board: |
  _    _ _  . .
  Z(e) . .  . X
  _    . .  . .Sg
  _    . .G . .G
solution: e4-e1 e1:e2 c4-e3
proved: true
