format: 1
name: The Rounded Garden 5.14
theme: temple
camera:
  yaw: 12
  pitch: 54
  zoom: 1
board: |
  Fs 7S . _   . FS 7s
  .  .  . ~S  . .  .
  _  L  . ~Gs . J  _
solution: d3-g2 g2:g1 g1:f1 f1-b2 b2:c2 c2:c3 c3:e3 e3-f1 f1:f2 f2:d2 a2:a1 a1:b1 b1:b2 b2-f1 f1:f3 f3-c3 c3:b3 b3:b2
proved: true
