format: 1
name: Periscope
mods: [laser]
theme: ember
camera:
  yaw: 12
  pitch: 56
  zoom: 1
board: |
  Z(e) . M . .G
  .    . . . .
  .    . M _ .Sg
solution: e1-a3 a3:b3 b3-e1 e1:d1 d1-e3
proved: true
