format: 1
name: Between Two Lakes
theme: glacier
camera:
  yaw: 0
  pitch: 64
  zoom: 1
board: |
  .s  ~F  ~  ~G ~  ~7 .s
  .   .   ~  ~  ~  .  .
  ^   ^   .  #  .  ^  ^
  .S1 .S1 #1 _  #1 .1 .1
  v   v   .  #  .  v  v
  .   .   ~  ~  ~  .  .
  .   ~L  ~  ~  ~  ~J .
solution: d1-f5 f6:f1 b2:c2 e2-a6 a6:a5 a6:c6 g6:g4
proved: true
