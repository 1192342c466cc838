format: 1
name: Round the Corner
mods: [laser]
theme: neon
camera:
  yaw: 12
  pitch: 56
  zoom: 1
messages:
  - text: Bump the mirror to turn it. The beam shatters crystals, and Chromates too.
    x: 0.5
    y: 0.86
board: |
  _    _ _  # . .G
  _    _ _  . . .
  Z(e) . .  M . .
  _    _ _  _ _ .
  _    _ .g X . .
solution: f1:f2 f3:e3 e3-c5
proved: true
