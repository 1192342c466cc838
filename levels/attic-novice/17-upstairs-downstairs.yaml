format: 1
name: Upstairs, Downstairs
theme: glacier
camera:
  yaw: 0
  pitch: 48
  zoom: 1
board: |
  _ # .1  .1  .1 . #
  . < .1  .1  .1 . .
  . < .G1 .S1 .1 > .G
  . < .s1 .1  .1 . .
  _ # .1  .1  .1 . #
solution: c3-e3 g3:f3 e3-c1 c1:c2
proved: true
