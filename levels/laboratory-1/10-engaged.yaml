format: 2
name: Engaged
mods: [teleporter]
theme: quantum
camera:
  yaw: 10
  pitch: 54
  zoom: 1
nudge: A pad is shut while its twin is taken, and a shut pad is as good as a Wall.
board: |
  _ .         .  _   _
  . T(link=a) .G ~Ss T(link=a)
  . .         .S .s  _
  . .         .  .   _
solution: c2:b2 e2-d2 d2:e2 b2-a3 a3:b3
proved: true
