format: 1
name: Afterburner
mods: [booster]
theme: ember
camera:
  yaw: 14
  pitch: 54
  zoom: 1
messages:
  - text: A Booster hurries along anything that rolls over it.
    x: 0.5
    y: 0.86
board: |
  . .  .  .   _         _  _  _          _
  . .G .S .   B(gain=6) .x .x 7x         _
  . .  .  .   _         _  _  .x         _
  _ _  _  _   _         _  _  B(gain=8)x _
  _ _  .x .sx .x        .x .x Jx         _
solution: b2:a2 a2:b2 b2:c2 c2:d2
proved: true
