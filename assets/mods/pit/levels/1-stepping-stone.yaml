format: 1
name: Stepping Stone
mods: [pit]
theme: meadow
camera:
  yaw: 14
  pitch: 54
  zoom: 1
messages:
  - text: One Chromate fills a pit, and the rest can cross.
    x: 0.5
    y: 0.86
board: |
  .  . .  .  _ _ _  _
  .G . .  .  _ _ _  _
  .  . .S .S U U .g _
  .  . .  .  _ _ _  _
solution: a2-a3 a3:b3 b3:a3 a3:b3 b3:c3 c3:d3 d3:f3
proved: true
