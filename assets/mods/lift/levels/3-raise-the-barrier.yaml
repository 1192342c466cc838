format: 1
name: Raise the Barrier
mods: [lift]
theme: glacier
camera:
  yaw: 12
  pitch: 56
  zoom: 1
board: |
  .  . .  < .1 .1 _
  .  _ _  _ _  .1 _
  .G . .S ~ ~s E  .
  .  _ _  _ _  .  _
  .  . .  . .  .  _
solution: a3-f3 f3-a3 a3:b3
proved: true
