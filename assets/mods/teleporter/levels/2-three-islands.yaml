format: 1
name: Three Islands
mods: [teleporter]
theme: neon
camera:
  yaw: -18
  pitch: 54
  zoom: 1
messages:
  - text: Each pad has one twin.
    x: 0.5
    y: 0.86
board: |
  .G . .         .         _ _  _ .         . .
  .  . .         T(link=a) _ _  _ T(link=b) . .s
  .  . .         .         _ _  _ .         . .
  _  _ _         _         _ _  _ _         _ _
  _  _ .         .         . .  . .         _ _
  _  _ T(link=a) .         . .S . T(link=b) _ _
  _  _ .         .         . .  . .         _ _
solution: a1-a2 a2:d2 e6-d6 d6:f6 f6:h6
proved: true
