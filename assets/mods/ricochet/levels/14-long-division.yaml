format: 1
name: Long Division
actions: [slide]
mods: [ricochet]
theme: ricochet
camera:
  yaw: 0
  pitch: 62
  zoom: 1
board: |
  #  . .   .   .   . #
  .S . .   .   .   . .S
  .  . .|s .|w .|w . .
  .  . .|s .g  .|n . .
  .  . .|e .|e .|n . .
  .  . .   .   .   . .
  #  . .G  .   .   . #
solution: c7:N c5:W a2:S g2:W a2:S a4:E a5:N a4:E g4:S g6:W a6:N a4:E f4:E g4:S g6:W a6:N a4:E
proved: true
