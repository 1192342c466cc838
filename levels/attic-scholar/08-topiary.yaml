format: 1
name: Topiary
theme: meadow
camera:
  yaw: 0
  pitch: 54
  zoom: 1
board: |
  _ _  .  .x .  _   _
  _ ~F .  .x .  ~7  _
  . .s .  #  .  .s  .
  . .  #  #  #  .   .
  . .G .  #  .  .   .
  _ ~L .S .s .S ~JS _
  _ _  .  .  .  _   _
solution: b5:b2 f2:f5 f5-c6 c6:b6 b5-b4 b4:b6 c6-b6 b6:d6 d6-f4 f4:f5
proved: true
