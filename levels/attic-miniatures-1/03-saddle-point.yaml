format: 1
name: Saddle Point
theme: temple
camera:
  yaw: -14
  pitch: 48
  zoom: 1
board: |
  F1  > . < 7S1
  .1  . . . .1
  .G1 . _ . .1
  .s1 . . . .s1
  LS1 > . < J1
solution: a3:a2 a1:d1 c1-c5 c5:b5
proved: true
