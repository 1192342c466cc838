format: 1
name: Compass Rose
theme: glacier
camera:
  yaw: 10
  pitch: 54
  zoom: 1
board: |
  _  _   .   _  _
  _  .   .G  .  _
  .s .   .   .  .s
  _  ~LS .Sg ~J _
  _  _   .   _  _
solution: c2:b2 b2:b3 b3:c3 c3:d3 d3:d4 c4-d3 d3:c3 c3-c4
proved: true
