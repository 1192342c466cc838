format: 1
name: Mind the Gap
mods: [teleporter]
theme: quantum
camera:
  yaw: -18
  pitch: 54
  zoom: 1
messages:
  - text: What enters one pad leaves the other, still rolling.
    x: 0.5
    y: 0.86
board: |
  . . .         . _ . .         .  .s
  . . T(link=a) . _ . .         .S .
  . . .G        . _ . T(link=a) .  .
  . . .         . _ . .         .  .
solution: c3:c2 g2:f2 f2:g2 g2-i4 i4:i3
proved: true
