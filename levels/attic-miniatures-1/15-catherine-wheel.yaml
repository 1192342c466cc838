format: 1
name: Catherine Wheel
theme: ember
camera:
  yaw: -10
  pitch: 54
  zoom: 1
board: |
  _ .G  _  .s  _
  . .   .S ~   ~
  _ .|e .  .|w _
  ~ ~   .S .   .
  _ .   _  .G  _
solution: b1-a2 d5-e4 e4:d4 d4-e2 a2:b2 b2-d4 d4:d3
proved: true
