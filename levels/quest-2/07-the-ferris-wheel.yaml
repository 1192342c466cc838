format: 1
name: The Ferris Wheel
theme: neon
camera:
  yaw: 0
  pitch: 54
  zoom: 1
intro: The road ran through the fair at Radian, where the big wheel had stuck with the mayor on top. Pippin said that they had no time. Iris said that she had never been on one.
ending: They went round three times. There had been time after all.
board: |
  _  ~F ~ .  ~ ~7 _
  ~F .s # .  # .s ~7
  ~  #  . .S . #  ~
  .  .  . .  . .  .
  ~  #  . .S . #  ~
  ~L .  # .  # .  ~J
  _  ~L ~ .G ~ ~J _
  _  _  # _  # _  _
  _  #  _ _  _ #  _
solution: d7:d6 d6:d7 d7:d5 d5-f2 f2:f1 e1-a4 a4:c4 c4:e4 e4-f6 f6:g6
proved: true
