format: 1
name: Freight
mods: [lift]
theme: ember
camera:
  yaw: 12
  pitch: 56
  zoom: 1
board: |
  E  .1 .1 .1 .1 .1  _
  .  _  _  _  _  .1  _
  .  _  _  _  _  .1  _
  .G .  .  .S .  E   .
  _  _  _  _  _  .1  _
  _  _  _  _  _  .s1 _
solution: a4:c4 c4-a1 a1:d1 f1:f3
proved: true
