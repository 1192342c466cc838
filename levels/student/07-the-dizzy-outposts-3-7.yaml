format: 1
name: The Dizzy Outposts 3.7
theme: ember
camera:
  yaw: 22
  pitch: 48
  zoom: 1
board: |
  # _  _ _ #  _  _  _   _  _  #  _ _  _  #
  _ ~F . . _  _  _  _   _  _  _  . .  ~7 _
  _ .  . < .1 .1 .1 .G1 .1 .1 .1 > .  .  _
  _ .  . . _  _  _  _   _  _  _  . .  .s _
  # _  . _ #  _  _  _   _  _  #  _ .  _  #
  _ _  . _ _  _  _  _   _  _  _  _ .S _  _
  # _  . _ #  _  _  _   _  _  #  _ .  _  #
  _ .  . . _  _  _  _   _  _  _  . .  .  _
  _ .  . < .1 .1 .1 .1  .1 .1 .1 > .  .  _
  _ ~L . . _  _  _  _   _  _  _  . .  ~J _
  # _  _ _ #  _  _  _   _  _  #  _ _  _  #
solution: h3-m10 m10:m7 m7-c3 c3:h3 m3:m2 m2:n2
proved: true
