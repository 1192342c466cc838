format: 2
name: Paperweight
mods: [pressure-plate]
theme: temple
camera:
  yaw: -10
  pitch: 54
  zoom: 1
messages:
  - text: A gate is open only while a Chromate is on its plate.
    x: 0.5
    y: 0.86
nudge: You cannot be on the plate and at the gate at once, but you are not alone.
board: |
  .G .         .S Q(link=a)
  _  .         _  _
  _  H(link=a) .  .g
solution: a1:b1 b1-d3
proved: true
