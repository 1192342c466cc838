format: 2
name: Orbit
mods: [teleporter, booster]
theme: quantum
camera:
  yaw: -10
  pitch: 54
  zoom: 1
nudge: This row has no ends. What you send away comes back from the other side.
board: |
  _         _ _  .   . _   _
  T(link=a) . .S .Gs B .Ss T(link=a)
  .         . .  .   . .   _
solution: d2:e2 e2:g2 a2:b2
proved: true
