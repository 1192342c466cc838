format: 2
name: Back Door
actions: [shoot]
mods: [teleporter, one-way]
theme: quantum
camera:
  yaw: 10
  pitch: 54
  zoom: 1
nudge: The silver must go west, and you can only Shoot. An arrow can stop you where no Shoot would.
board: |
  .         O(s) .  .   .
  T(link=a) .s   .G .Sg T(link=a)
  _         .    .  .   .
solution: c2:c3 c3:b3 b3:b2 b2:a2 e2:d2
proved: true
