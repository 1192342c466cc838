format: 1
name: The Shaded Hourglass 5.3
theme: quantum
camera:
  yaw: 0
  pitch: 54
  zoom: 1
board: |
  # _  _ _  _  _  _  #
  _ ~F . .s .s .  ~7 _
  _ .  . .  .  .  .  _
  # _  . .  .S .S _  #
  # _  . .  .S .  _  #
  _ .  . .x .x .  .  _
  _ .  . .x .x .G .  _
  # _  _ _  _  _  _  #
solution: f7:f5 f5-g3 g3:g2 g2:f2 f2-e2 e2:e3 e3-c4 c4:d4 d4-f7 f7:f5 f5-g3 g3:g2
proved: true
