format: 1
name: Ice Tongs
theme: glacier
camera:
  yaw: 0
  pitch: 54
  zoom: 1
board: |
  . .s # _  # .s .
  . .S . .G . .  .
  # .  ~ .S ~ .  #
  # .  ~ .  ~ .  #
  . .  ~ .  ~ .  .
  . .  # _  # .  .
solution: d2-b4 b4:b3 b3:c3 c3-f6 f6:f4
proved: true
