format: 1
name: Ear Muffs
theme: quantum
camera:
  yaw: 0
  pitch: 54
  zoom: 1
board: |
  _   ~F .  ~7 _
  .x  .  .S .  .sx
  .x  .G .S .  .x
  .sx .  .  .  .x
  _   ~L .  ~J _
solution: b3:b4 c5:c4 c4-b2 b2:b1 b1-c1 c1:c2 c2-b2 b2:c2 c2:c3 c3-d4 d4:d5 d5-d4 d4:c4
proved: true
