format: 1
name: Mission Control
actions: [slide]
mods: [ricochet]
theme: ricochet
camera:
  yaw: 0
  pitch: 62
  zoom: 1
board: |
  #   .S .   .|s .   .    .   . #
  .   .G .   .   .   .    .   . .
  .   .  .   .   .|n .    .   . .
  .   .  .   .   .   .    .   . .|w
  .   .  .|w .   .   .    .|e . .
  .|e .  .   .   .g  .    .   . .
  .   .  .   .   .|s .    .   . .
  .   .  .   .   .   .    .   . .
  #   .  .   .   .   .S|n .   . #
solution: b2:S b1:S b9:E e9:N f9:W e8:S b9:E d9:N e9:N b8:E e8:E i8:N i2:W d2:S d8:W a8:N a2:E d2:S e2:E d7:E i2:S i6:W
proved: true
