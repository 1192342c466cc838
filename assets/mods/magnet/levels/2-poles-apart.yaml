format: 1
name: Poles Apart
mods: [magnet]
theme: glacier
camera:
  yaw: 20
  pitch: 54
  zoom: 1
messages:
  - text: Each Magnet takes the first silver that crosses its line.
    x: 0.5
    y: 0.86
board: |
  _  _ M   _   _
  _  _ .sx _   _
  .  . .   .   _
  .  . .S  .sx M
  .G . .S  .   _
solution: a5-a4 a4:b4
proved: true
