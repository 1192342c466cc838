format: 2
name: The Heir
mods: [pit, paint]
theme: neon
camera:
  yaw: 10
  pitch: 54
  zoom: 1
nudge: Both silvers are spoken for, though not in the way that it seems. Who is left to fill the pit?
board: |
  P(colour=gold) .S . .G _ _
  .s             .S . .  U .g
  .              .  . .  _ _
solution: d1:c1 c1-d2 d2:c2 c2:d2 a1-f2
proved: true
