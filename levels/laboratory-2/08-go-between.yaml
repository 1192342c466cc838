format: 2
name: Go-Between
mods: [gold-only]
theme: temple
camera:
  yaw: 10
  pitch: 54
  zoom: 1
nudge: Silver cannot go through the door, but its momentum can if someone is standing there.
board: |
  .   .  .S .x Y .S ~ ~ ~s Y
  .Gg .G .  .  . _  _ _ _  _
  .   .  .  .  . _  _ _ _  _
solution: a2:a1 a1:b1 b2-e1 b1:c1 c1-a2
proved: true
