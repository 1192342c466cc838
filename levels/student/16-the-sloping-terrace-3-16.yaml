format: 1
name: The Sloping Terrace 3.16
theme: temple
camera:
  yaw: 16
  pitch: 52
  zoom: 1
board: |
  # _   _   _ _  _ _  _  #
  _ .s  ~F  ~ ~G ~ ~7 .s _
  _ .   .   ~ ~  ~ .  .  _
  _ ^   ^   . _  . ^  ^  _
  _ .S1 .S1 _ _  _ .1 .1 _
  _ v   v   . _  . v  v  _
  _ .   .   ~ ~  ~ .  .  _
  _ .   ~L  ~ ~  ~ ~J .  _
  # _   _   _ _  _ _  _  #
solution: e2-g6 g7:g2 c3:d3 f3-b7 b7:b6 b7:d7 h7:h5
proved: true
