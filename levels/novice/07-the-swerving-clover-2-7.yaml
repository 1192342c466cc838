format: 1
name: The Swerving Clover 2.7
theme: glacier
camera:
  yaw: 0
  pitch: 54
  zoom: 1
board: |
  . .s # #  .   .
  . .S . .  .   .
  # ~L . .G .   #
  # .  . .  ~7g #
  . .  . .  .S  .
  . .  # #  .s  .
solution: d3:c3 b3-c4 c4:d4
proved: true
