format: 1
name: Cocktail Hour
theme: neon
camera:
  yaw: 0
  pitch: 54
  zoom: 1
board: |
  .G . .s .  .s . .G
  .  . .S .S .  . .
  _  . .  .  .  . _
  _  _ #  .  #  _ _
  _  _ _  .  _  _ _
  _  _ _  .  _  _ _
  _  . .  .  .  . _
solution: a1-d4 d4:d3 d3-a2 a2:b2 b2:b1 b1:c1 c1-d4 d4:d3 g1:f1
proved: true
