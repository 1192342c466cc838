format: 2
name: Odd One Out
actions: [shoot]
mods: [sequence, conveyor]
theme: neon
camera:
  yaw: -10
  pitch: 54
  zoom: 1
nudge: Every Shoot takes you an even number of tiles, unless something else moves you.
board: |
  N           .S .    .           .G
  .           .  K(e) N(number=3) .
  N(number=2) .  .    .           .
solution: e1:c1 c1:c2 c3:b3 a3:a2 a2:b2
proved: true
