format: 1
name: Ram's Horns
actions: [shoot]
theme: glacier
camera:
  yaw: 0
  pitch: 54
  zoom: 1
board: |
  _ FSs . .    .S 7s _
  . .   . .s   .  .  .
  L .   . .S   .  .  J
  _ _   . .G|s .  _  _
  _ _   . .    .  _  _
solution: d4:c4 c4:c3 c2:b2 a2:a3 b3:c3 c3:c4 c5:d5 e5:e4 e4:d4 c4:c2 c1:d1 d1:d2 d3:f3 g2:f2
proved: true
