format: 1
name: The Shaded Cross 9.3
theme: neon
camera:
  yaw: 0
  pitch: 54
  zoom: 1
board: |
  _ ~s ~  ~   ~s  _
  ~ ~G ~  ~   ~   ~
  . .  .x .Sx .   .
  . .  .  .   .   .
  _ ~L .  .   ~JS _
solution: b2:b4 d5:d4 d4-e1 e1:e4 e4-b1 b1:c1 c1-e5 e5:c5
proved: true
