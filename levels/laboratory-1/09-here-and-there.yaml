format: 2
name: Here and There
mods: [teleporter]
theme: quantum
camera:
  yaw: -10
  pitch: 54
  zoom: 1
messages:
  - text: Whatever enters one pad comes out of the other, and keeps its motion.
    x: 0.5
    y: 0.86
nudge: The lane does not end at the pad. Count the tiles on the far side too.
board: |
  .G . . .S T(link=a) _
  _  _ _ _  _         _
  _  _ _ .g T(link=a) .s
solution: a1:c1 c1:d1 e3:d3
proved: true
