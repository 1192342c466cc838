format: 1
name: The Gilded Fort 8.8
theme: ember
camera:
  yaw: -12
  pitch: 54
  zoom: 1
board: |
  . .   _   _  ~F .
  . .   .   .  .  .
  _ .   .G  .G .  _
  . .   .Sg .  .  .
  . ~Js _   _  .  .
solution: c3-a5 d3-e4 e4:d4 d4-b2 b2:b3 b3-c4
proved: true
