format: 1
name: The Scenic Route
theme: ember
camera:
  yaw: 0
  pitch: 54
  zoom: 1
board: |
  .   ~7 ~FS . ~7 ~F .
  .   .  .   . .S .  .
  .   .  #   _ #  .  .
  .   .  _   _ _  .  .
  .   .  #   _ #  .  .
  .   .  .   . .  .  .
  ~Ls .G ^   ^ ^  .G ~Js
solution: b7-c2 f7:f4 c2:d2 g1:f1 f1:f2 d2:e2 e2:e1 d1-f1 g2:e2 d2-a1 a1:b1 b1:b2 f1:f3 b2:b3 f3-a6 a6:d6 b3:b4 b4:a4 e6:c6 c6-b7 a4:a5 a5-f7 b7-g4 g4:g5
proved: true
