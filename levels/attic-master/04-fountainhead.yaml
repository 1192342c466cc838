format: 1
name: Fountainhead
theme: neon
camera:
  yaw: 0
  pitch: 54
  zoom: 1
board: |
  _ .s . .  .s _
  F .  . .  .  7
  . .G . .S .G .
  . .  . .S .  .
  _ F  . .  7  _
  _ .  J L  .  _
solution: b3-d6 e3-e6 d6:d5 e6:d6 d5-f4 f4:f2 e2:d2 d2-b1 d6:d4 b1:c1 d4:c4 b4:b3
proved: true
