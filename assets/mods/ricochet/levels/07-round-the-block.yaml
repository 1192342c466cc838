format: 1
name: Round the Block
actions: [slide]
mods: [ricochet]
theme: ricochet
camera:
  yaw: 0
  pitch: 62
  zoom: 1
board: |
  .  .   .    .|s .   .
  .  .|s .    .|e .   .
  .  .|w #    #   .   .G
  .  .   #    #   .|s .|w
  .  .   .|w  .   .   .
  .S .   .g|n .   .   .
solution: f3:S a6:N f6:W a1:S a5:E a6:E b5:S f6:W
proved: true
