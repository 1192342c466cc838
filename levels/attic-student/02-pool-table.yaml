format: 1
name: Pool Table
theme: meadow
camera:
  yaw: -10
  pitch: 54
  zoom: 1
board: |
  F  . .g .  7
  ~  ~ .  ~  ~
  .s . .  .S .G
  ~  ~ .  ~  ~
  L  . .  .  J
solution: e3:e4 d5:d4 d4:e4 e4:e2 e1:c1
proved: true
