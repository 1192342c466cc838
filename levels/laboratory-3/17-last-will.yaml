format: 2
name: Last Will
mods: [chain-bomb, paint]
theme: neon
camera:
  yaw: -10
  pitch: 54
  zoom: 1
nudge: Whoever bumps the bomb is lost. See that somebody is left to give orders.
board: |
  .  . .  .              _ _
  .G . .S P(colour=gold) B .g
  .  . .S .s             _ _
solution: a2:b2 d2-a3 b2:d2 a3:b3 b3-f2
proved: true
