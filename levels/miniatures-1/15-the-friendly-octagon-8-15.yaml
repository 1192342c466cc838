format: 1
name: The Friendly Octagon 8.15
theme: meadow
camera:
  yaw: 16
  pitch: 48
  zoom: 1
board: |
  _  ~F1 .1 ~71  _
  .1 .S1 .1 .Ss1 .Gs1
  #  v   .  v    #
  _  ~L  .G ~J   _
solution: c4:d4 e2:d2 c4-d4 d4:b4 c4-a2 a2:b2 b2:b1
proved: true
