format: 1
name: The Swerving Cog 4.2
theme: neon
camera:
  yaw: -12
  pitch: 54
  zoom: 1
board: |
  #  . #  .  #  . #
  .  . ~7 .  ~F . .
  #  . .  .S .  . #
  .  . .  .  .  . .
  #  . .  .G .  . #
  .x . .  .s .  . .x
  #  . #  .  #  . #
solution: d5-f3 f3:e3 e3-b2 b2:c2 c2-a4 a4:b4 b4-d1 d1:d3
proved: true
