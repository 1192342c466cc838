format: 1
name: Tuning Fork
theme: neon
camera:
  yaw: 0
  pitch: 54
  zoom: 1
board: |
  . .s _  .s .G
  ~ ~S _  ~S ~
  ~ ~  v  ~  ~
  ~ ~  .S ~  ~
solution: e1:e2 e4:d4 d4:d3 d3-b4 b4:b3
proved: true
