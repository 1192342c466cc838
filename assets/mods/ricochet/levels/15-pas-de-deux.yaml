format: 1
name: Pas de Deux
actions: [slide]
mods: [ricochet]
theme: ricochet
camera:
  yaw: 0
  pitch: 62
  zoom: 1
board: |
  .S|s .  .   . .   . .
  .    .  .|w . .   . .
  .    .  .|n . .   . .
  .|e  .  .   # .   . .|w
  .    .  .g  . .|s . .
  .    .  .   . .|e . .
  .    .G .   . .   . .|n
solution: b7:N b1:E a1:E g1:S g6:W f6:N f1:E g1:S g6:W f6:N f2:E g2:S g6:W f6:N f3:E g3:S g6:W f6:N f4:W f5:W e4:S a5:E d5:S e5:W d7:N a5:E
proved: true
