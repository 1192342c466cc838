format: 1
name: Over the Top
mods: [lift]
theme: temple
camera:
  yaw: 10
  pitch: 48
  zoom: 1
messages:
  - text: Come to rest on a lift, and it carries you.
    x: 0.5
    y: 0.86
board: |
  .  . _ .1 .1 .1 _      . .
  .G . E .1 .1 .1 E(up)1 . .g
  .  . _ .1 .1 .1 _      . .
solution: a2:b2 c2:e2 g2:h2
proved: true
