format: 1
name: Sea Wall
theme: glacier
camera:
  yaw: 0
  pitch: 48
  zoom: 1
board: |
  _  #  .  .  .  #  _
  #1 .  .  ^  .  .  #1
  .1 .1 .1 .1 .1 .1 .1
  .1 .1 .1 .1 .1 .1 .1
  .1 .1 .1 .1 .1 .1 .1
  v  v  v  .G v  v  v
  .s JS .  .  .  LS .s
solution: d6-f5 f5:f6 f7-b5 b5:b6
proved: true
