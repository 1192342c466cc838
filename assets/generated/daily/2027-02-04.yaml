format: 2
name: Carldale's Winding Crown
theme: glacier
camera:
  yaw: 0
  pitch: 52
  zoom: 1
nudge: A bend is also a place to stop.
ideas: [side-door]
board: |
  . _  .  . _  .
  . F  .  . 7  .s
  . .S .  . .S .
  . .  .  . .s .
  . .  .G . .  .
solution: c5-b5 b5:b4 b4:b3 b3:d3 d3-f5 f5:f4 f4:d4 b4:b2 b2:d2
proved: true
