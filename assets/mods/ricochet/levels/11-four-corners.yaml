format: 1
name: Four Corners
actions: [slide]
mods: [ricochet]
theme: ricochet
camera:
  yaw: 0
  pitch: 62
  zoom: 1
board: |
  .|s  . .  . . .|w
  .S   . .  . . .S
  .    . .g . . .
  .    . .  . . .
  .    . .  . . .
  .G|e . .  . . .|n
solution: a2:E a6:N e2:W f2:W b2:N a2:E b2:S b6:E b1:S f6:W c6:N
proved: true
