format: 1
name: The Friendly Cloister 2.6
theme: quantum
camera:
  yaw: 22
  pitch: 48
  zoom: 1
board: |
  _ .1 .Gs1 .1 _
  _ .1 .S1  .1 _
  . .  v    .  .
  . .  .    .  .
  . .  .    .G .
solution: c1:d1 d5-c5 c5:c3
proved: true
