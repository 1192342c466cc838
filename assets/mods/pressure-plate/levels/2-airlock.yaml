format: 1
name: Airlock
mods: [pressure-plate]
theme: neon
camera:
  yaw: -18
  pitch: 54
  zoom: 1
messages:
  - text: A shut gate stops a sliding Chromate.
    x: 0.5
    y: 0.86
board: |
  .  .         .  #         . .         .s
  .  Q(link=a) ~S H(link=a) ~ Q(link=a) .G
  .  .         ~  #         ~ .         .
  .G .         .  #         . .         .
solution: g2:f2 a4:a3 a2:b2 f2-g4 b2:c2 c2:d2 g4:g3
proved: true
