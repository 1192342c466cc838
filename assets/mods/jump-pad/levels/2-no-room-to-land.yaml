format: 1
name: No Room to Land
mods: [jump-pad]
theme: neon
camera:
  yaw: 12
  pitch: 56
  zoom: 1
messages:
  - text: A pad does nothing if there is no room to land.
    x: 0.5
    y: 0.86
board: |
  _  . . _ _  _  _         _  _ _ _  _
  .G . . . .S .S A(span=3) .s . _ .s .
  _  . . _ _  _  _         _  _ _ _  _
solution: a2:c2 d2:b2 a2:d2
proved: true
