format: 1
name: Reading Glasses
theme: neon
camera:
  yaw: -10
  pitch: 54
  zoom: 1
board: |
  ~F .  ~7 _ ~F .  ~7s
  .  .  .S . .  .  .
  .  ~J .G . .G ~L .
solution: c3-e2 e2:d2 d2-a3 a3:b3 b3-a2 a2:a1 a1-a2 a2:b2 b2:c2 c2:d2 d2-g3 g3:f3 e3:e2
proved: true
