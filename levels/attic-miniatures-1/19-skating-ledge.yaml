format: 1
name: Skating Ledge
theme: glacier
camera:
  yaw: 14
  pitch: 52
  zoom: 1
board: |
  .s1 .1 .1  .1  .1 .G1
  ~s1 #1 .1  .1  #1 ~1
  ~1  ~1 ~S1 ~S1 ~1 ~1
  v   #1 .   .   #1 v
  .   .  .   .   .  .
solution: f1-f3 f3:e3 e3-a5 a5:a4 a5-f3 f3:e3 e3-a5 a5:a4
proved: true
