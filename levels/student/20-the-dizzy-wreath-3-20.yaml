format: 1
name: The Dizzy Wreath 3.20
theme: quantum
camera:
  yaw: 22
  pitch: 48
  zoom: 1
board: |
  _ #  _ _   _   _    _ # _
  # _  . ~F1 .1  ~7S1 . _ #
  _ .  . .1  .1  .1   . . _
  _ .  < .1  _   .S1  > . _
  _ .G . .1  .S1 .1   . . _
  # _  . .s1 .1  .s1  . _ #
  _ #  _ _   _   _    _ # _
solution: b5-f6 f6:f5 f5-d6 d6:d2 e2-f5 f5:f3 f3-f2 f2:d2
proved: true
