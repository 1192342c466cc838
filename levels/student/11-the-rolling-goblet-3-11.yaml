format: 1
name: The Rolling Goblet 3.11
theme: temple
camera:
  yaw: 16
  pitch: 52
  zoom: 1
board: |
  # _  _   _  _   _   _  _  _  _ #
  _ .s .Ss .  .   .   .  .  .  . _
  # _  .   ^  ^   ^   ^  ^  .  _ #
  _ #  _   L1 .S1 .1  .1 J1 _  # _
  _ _  #1  _  .g1 .1  .1 _  #1 _ _
  _ _  _   #1 _   .G1 _  #1 _  _ _
  _ #  _   _  _   v   _  _  _  # _
  _ _  .   .  .   .   .  .  .  _ _
  _ #  _   _  _   _   _  _  _  # _
solution: f6-h4 h4:f4 f4:f3 f2:e2 e2-f2 f2:e2 e2:e4
proved: true
