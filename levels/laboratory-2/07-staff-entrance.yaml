format: 2
name: Staff Entrance
mods: [gold-only]
theme: temple
camera:
  yaw: -10
  pitch: 54
  zoom: 1
messages:
  - text: A gold-only tile is a Floor for gold, and a Wall for silver.
    x: 0.5
    y: 0.86
nudge: The same kind of door stops one of you and lets the other in.
board: |
  .G . .S ~ ~s Y
  _  . _  _ _  _
  _  . Y  . .g _
solution: a1:b1 b1-e3
proved: true
