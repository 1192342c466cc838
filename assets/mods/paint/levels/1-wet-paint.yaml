format: 1
name: Wet Paint
mods: [paint]
theme: meadow
camera:
  yaw: -18
  pitch: 54
  zoom: 1
messages:
  - text: Paint changes whatever touches it, even in the middle of a Move.
    x: 0.5
    y: 0.86
board: |
  _ .  .              .  _
  . .  .              .  .
  . .S P(colour=ruby) .  .
  . .G .              .r .
  _ .  .              .  _
solution: b4:b5 b5:b4 b4:b3 b3-d4
proved: true
