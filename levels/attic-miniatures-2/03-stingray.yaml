format: 1
name: Stingray
theme: neon
camera:
  yaw: 0
  pitch: 54
  zoom: 1
board: |
  _ _  _  .s  _ _  _
  _ .  .  .S  . .  _
  . .  .  .   . .  .
  . .  ~  ~Sx ~ .  .
  _ .s ~S ~   ~ .s _
  _ _  _  ~G  _ _  _
solution: d6-e5 e5:d5 d5-a4 a4:b4 c4-d6 d6:d5 d3-f2 f2:f3
proved: true
