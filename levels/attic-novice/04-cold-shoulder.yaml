format: 1
name: Cold Shoulder
theme: glacier
camera:
  yaw: 0
  pitch: 54
  zoom: 1
board: |
  _  . .  .G . . _
  ~F . .S .  . . ~7
  ~  ~ _  _  _ ~ ~
  .  . _  _  _ . .s
solution: d1-a4 a4:a2 b2:d2
proved: true
