format: 1
name: Ring Road
theme: meadow
camera:
  yaw: 0
  pitch: 48
  zoom: 1
board: |
  ~F . . _  _  _  _   _  _  _  . .  ~7
  .  . < .1 .1 .1 .G1 .1 .1 .1 > .  .
  .  . . _  _  _  _   _  _  _  . .  .s
  _  . _ _  _  _  _   _  _  _  _ .  _
  _  . _ _  _  _  _   _  _  _  _ .S _
  _  . _ _  _  _  _   _  _  _  _ .  _
  .  . . _  _  _  _   _  _  _  . .  .
  .  . < .1 .1 .1 .1  .1 .1 .1 > .  .
  ~L . . _  _  _  _   _  _  _  . .  ~J
solution: g2-l9 l9:l6 l6-b2 b2:g2 l2:l1 l1:m1
proved: true
