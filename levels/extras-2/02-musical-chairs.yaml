format: 1
name: Musical Chairs
theme: temple
camera:
  yaw: 45
  pitch: 50
  zoom: 1
messages:
  - text: Nobody can overtake, so somebody will have to be pushed.
    x: 0.5
    y: 0.17
board: |
  F   .  .s . 7g
  .gx #  _  # .x
  .   _  #  _ .
  .G  #  _  # .G
  L   .G .S . Jg
solution: a4:a5 e4:e3 b5:c5 c5:d5 d5:e5 e5:e4 e1:a1 b5:e5 e5:b5 a5:e5
proved: true
