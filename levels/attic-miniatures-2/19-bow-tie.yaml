format: 1
name: Bow Tie
theme: ember
camera:
  yaw: 0
  pitch: 54
  zoom: 1
board: |
  ~F .s _  _  .  ~7
  .  .  .S .S .  .
  .g .S .  .  .  .
  ~L .  _  _  .s ~JG
solution: f4:f3 f2:e2 e2-e3 e3:c3 c3-b4 b4:b3 b3-a1 a1:a2 a2:c2 c2-e1 e1:f1 f1:f2 f2-a3
proved: true
