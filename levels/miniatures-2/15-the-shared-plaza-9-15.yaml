format: 1
name: The Shared Plaza 9.15
theme: quantum
camera:
  yaw: 12
  pitch: 54
  zoom: 1
board: |
  Fs .s  .Sx 7
  .x .   .S  .
  .  .   .   .x
  L  .Gx .G  J
solution: c4-d4 d4:c4 a4-a3 a3:c3 c4:d4 d2:d1 d1-d2 d4-c4 c4:c3 d2:d1 d1-d2 d2:d1
proved: true
