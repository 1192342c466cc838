format: 2
name: Wrong Side
mods: [crumbling]
theme: temple
camera:
  yaw: 10
  pitch: 54
  zoom: 1
nudge: The hole that you need leaves you on the wrong side, and a silver that is home is in your way.
board: |
  . . .  _   _ _
  . . .S ~Gs C .
  . . .  .Ss . C
  . . .  .   _ _
solution: d2-f3 f3:e3 e3-a3 a3:b3 b3-a2 a2:b2
proved: true
