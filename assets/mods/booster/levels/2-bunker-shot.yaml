format: 1
name: Bunker Shot
mods: [booster]
theme: meadow
camera:
  yaw: 20
  pitch: 54
  zoom: 1
messages:
  - text: Sand costs three units to cross. A Booster gives two back.
    x: 0.5
    y: 0.86
board: |
  _ .  .  .  _ _  _  _
  . .  .  .s B .x .x 7
  . .  D  .S _ _  _  .x
  . .G .s .S D ~  ~  Jx
  _ .  .  .  _ _  _  _
solution: b4:b3 b2:e2 g4-f4 f4:e4 e4-d5 d5:d4
proved: true
