format: 2
replaces: scholar/23-inner-sanctum
name: Buffer Zone
theme: temple
camera:
  yaw: 10
  pitch: 52
  zoom: 1
nudge: The one that is already home is the only thing that can stop the other two.
ideas: [lend-a-buffer, backstop, step-aside]
board: |
  _  _ _  _ _ _  .
  .  . .  . . .  .
  .  # #  # # #  .Ss
  .  . .S ~ ~ ~s .
  .  # #  # # #  .
  .  . .S ~ ~ ~s .
  .  # #  # # #  .
  .G . .  . . .  .
  _  _ _  _ _ _  .
  _  _ _  _ _ _  .
solution: a8-g1 g1:g2 g2-a4 a4:b4 b4-g1 g1:g3 g3-a6 a6:b6 b6-g10 g10:g7
proved: true
