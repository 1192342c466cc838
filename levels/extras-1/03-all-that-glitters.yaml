format: 1
name: All That Glitters
actions: [shoot]
theme: temple
camera:
  yaw: 45
  pitch: 48
  zoom: 1
messages:
  - text: Three golds, no silver and no Moves.
    x: 0.5
    y: 0.17
board: |
  _ _  .G _  _
  _ .G .  .G _
  . .  #  .  .
  _ .g .  .g _
  _ _  .g _  _
solution: c1:c2 b2:b3 c2:b2 d2:d3 b4:c4 b2:b3 c4:c5
proved: true
