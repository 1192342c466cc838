format: 1
name: Doorstop
mods: [pressure-plate]
theme: temple
camera:
  yaw: -18
  pitch: 54
  zoom: 1
messages:
  - text: The gate is open only while something weighs on the plate.
    x: 0.5
    y: 0.86
board: |
  .  . .  . .         #         _ _
  .  . .  . .         #         . .
  .G . .S . .         H(link=a) . .g
  .  . .  . Q(link=a) #         . .
  _  _ _  _ _         #         _ _
solution: a3:b3 b3:c3 c3-e1 e1:e2 e2-h3
proved: true
