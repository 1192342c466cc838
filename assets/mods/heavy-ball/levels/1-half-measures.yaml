format: 1
name: Half Measures
actions: [shoot]
mods: [heavy-ball]
theme: glacier
camera:
  yaw: 12
  pitch: 56
  zoom: 1
messages:
  - text: A heavy Chromate rolls half as far.
    x: 0.5
    y: 0.86
board: |
  _  _ _ _ _ _  _ _  _ _
  .G . . . . .V . .s . .
  _  _ _ _ _ _  _ _  _ _
solution: a2:e2
proved: true
