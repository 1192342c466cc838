format: 1
name: The Giddy Mushroom 2.15
theme: meadow
camera:
  yaw: -22
  pitch: 48
  zoom: 1
board: |
  _  . .1  .1 .1 . _
  .G . .S1 .1 .1 . .
  .  < .s1 #1 .1 > .
  _  _ v   .  v  _ _
  _  _ ~L  .S ~J _ _
solution: a2-c4 c5:c3 c3-e2 e2:e4
proved: true
