format: 1
name: Egg Cup
theme: glacier
camera:
  yaw: 0
  pitch: 52
  zoom: 1
board: |
  .s1x .1  .1 .1  .1  .s1x
  _    LS1 .1 .S1 JG1 _
  _    _   v  v   _   _
  _    _   .  .   _   _
  _    .   .  .   .   _
solution: e2-d4 d4:d3 d4-b1 b1:c1 c1:d1 d1-d2 d2:c2 c2-d1 d1:c1
proved: true
