format: 1
name: The Rounded Ring 4.12
theme: ember
camera:
  yaw: -22
  pitch: 68
  zoom: 1
board: |
  .  .  .  .   .  .  .  .
  .  .  .  .   .  .  .  .
  ^  .  #1 #   #  #1 .  ^
  .1 .1 #1 #   #  #1 .1 .1
  .  v  #1 #   #  #1 v  .
  .  .  .  .S  .S .  .  .
  L  .  .  .Gs .s .  .  J
solution: d7:b7 a6:c6 c6-g4 g4:g5 g6:e6 e6-h5 h5:h7 h7-b4 b4:b5 b6-a5 a5:a7
proved: true
