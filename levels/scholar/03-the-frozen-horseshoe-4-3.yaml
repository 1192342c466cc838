format: 1
name: The Frozen Horseshoe 4.3
theme: meadow
camera:
  yaw: 12
  pitch: 54
  zoom: 1
board: |
  .s .s _  .s .s
  .S .  _  .  .S
  .  .S _  .S .
  ~  ~  ~  ~  ~
  _  ^  ~G ^  _
solution: c5-e4 e4:e3 e3-d5 d4:d3 d3-b5 b4:b3 b3-a4 a4:a3
proved: true
