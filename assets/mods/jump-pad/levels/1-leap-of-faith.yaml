format: 1
name: Leap of Faith
mods: [jump-pad]
theme: meadow
camera:
  yaw: 12
  pitch: 56
  zoom: 1
messages:
  - text: Only a rolling Chromate leaps.
    x: 0.5
    y: 0.86
board: |
  _  _ _ _  _ _ . .  .
  .  . . .S A _ . .s .
  .G . . .  A _ . .g .
  _  _ _ _  _ _ . .  .
solution: a3:a2 a2:c2 c2:d2 g2-h3
proved: true
