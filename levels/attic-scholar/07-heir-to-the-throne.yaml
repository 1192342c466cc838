format: 1
name: Heir to the Throne
theme: neon
camera:
  yaw: 0
  pitch: 54
  zoom: 1
board: |
  _  #   .s  #   _
  #  .   .S  .   #
  Fs .|n .|n .|n 7s
  .  .   .   .   .
  .G LS  .S  J   .G
solution: a5-d3 d3:d5 d5-c4 c4:c3 e5:e3 c3-b3 b3:b5 d3:c3 b5:d5 b3:c3
proved: true
