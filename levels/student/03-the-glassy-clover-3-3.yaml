format: 1
name: The Glassy Clover 3.3
theme: neon
camera:
  yaw: 45
  pitch: 54
  zoom: 1
board: |
  # _  _  #  #  _  _ #
  _ .  .  _  _  .  . _
  _ .s ~  .S .  .  . _
  # _  ~  .  .S .  _ #
  # _  .  .  .  .S _ #
  _ .  .G .  ~  ~  . _
  _ .  .  _  _  .s . _
  # _  _  #  #  _  _ #
solution: c6-c4 c4:d4 d4-f2 f2:f3 f3:e3
proved: true
