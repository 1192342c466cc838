format: 1
name: The Slippery Window 8.19
theme: neon
camera:
  yaw: 22
  pitch: 48
  zoom: 1
board: |
  .s1 .1 .1  .1  .1 .G1
  ~s1 _  .1  .1  _  ~1
  ~1  ~1 ~S1 ~S1 ~1 ~1
  v   _  .   .   _  v
  .   .  .   .   .  .
solution: f1-f3 f3:e3 e3-a5 a5:a4 a5-f3 f3:e3 e3-a5 a5:a4
proved: true
