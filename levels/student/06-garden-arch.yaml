format: 2
name: Garden Arch
theme: temple
camera:
  yaw: 0
  pitch: 56
  zoom: 1
board: |
  _  #  .  .   .  #  _
  #  .  .  ^   .  .  #
  .  .  .1 .S1 .1 .  .
  .  .x .1 .s1 .1 .x .
  .S .  #1 _   #1 .  .S
  .s .  _  _   _  .  .s
  .  .G _  _   _  .  .
solution: b7:b5 b3:a3 a3:a4 a4-d1 d1:d2 d1-g3 g3:g4
proved: true
nudge: Get out of your corner first, and you can still come back for its Chromate.
ideas:
  - tunnel
