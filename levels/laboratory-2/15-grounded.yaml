format: 2
name: Grounded
mods: [jump-pad, crumbling]
theme: temple
camera:
  yaw: -10
  pitch: 54
  zoom: 1
nudge: The pad always throws the silver too far. It does nothing if there is nowhere to land.
board: |
  . .G _  _ _  _
  . .  .S A .s C
  _ .S .  _ _  .
  _ .s .  . .  .
solution: b1:b2 b2-f2 f2:d2 a2:b2 b2:c2
proved: true
