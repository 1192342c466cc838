format: 1
name: Gap in the Fence
theme: ember
camera:
  yaw: 0
  pitch: 54
  zoom: 1
board: |
  _   .   .   .  .   .s  _
  .   .   .   .  .   .   .
  .   .|s .|s .  .|s .|s .
  .   .   .   .  .   .   .
  ~LG .   .   .S .   .   ~JG
  _   .   ~J  .  ~L  .   _
solution: g5-f5 a5:c5 c5-f6 f6:e6 g4:f4 f4:f5 e6-d6 d6:d5 d5:b5 a3:c3 f6:f4
proved: true
