format: 1
name: Park and Ride
actions: [move, shoot, turn]
mods: [turntable]
theme: glacier
camera:
  yaw: 12
  pitch: 56
  zoom: 1
board: |
  .  . . _  _  _  _
  .G . . .S .S ~s T
  .  . . _  _  _  .s
solution: a2-b2 turn:g2 turn:g2 b2:c2 c2:b2 a2:c2
proved: true
