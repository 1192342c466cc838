format: 1
name: Attraction
mods: [magnet]
theme: quantum
camera:
  yaw: 20
  pitch: 54
  zoom: 1
messages:
  - text: A Magnet draws in resting silver from four tiles away.
    x: 0.5
    y: 0.86
board: |
  _ _  _  M   _
  _ _  _  .sx _
  . .  .  .   _
  . .G .S .   _
  . .  .  _   _
solution: b4-a4 a4:b4
proved: true
