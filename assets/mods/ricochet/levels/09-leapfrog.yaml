format: 1
name: Leapfrog
actions: [slide]
mods: [ricochet]
theme: ricochet
camera:
  yaw: 0
  pitch: 62
  zoom: 1
board: |
  #  . . .  . . #
  .  . . .g . . .
  .  . . .  . . .
  .  . . #  . . .
  .S . . .  . . .S
  .  . . .G . . .
  #  . . .  . . #
solution: a5:E d6:N f5:W e5:N g5:W d5:W a5:N e5:N a2:E
proved: true
