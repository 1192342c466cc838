format: 1
name: Empty Room
actions: [slide]
mods: [ricochet]
theme: ricochet
camera:
  yaw: 0
  pitch: 62
  zoom: 1
board: |
  .  .  .  . .
  .  .  .  . .
  .  .  .g . .
  .S .  .  . .G
  .  .S .  . .
solution: b5:N e4:W b1:S b4:E e4:N a4:E e1:S e3:W
proved: true
