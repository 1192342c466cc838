format: 1
name: Scaffolding
actions: [slide]
mods: [ricochet]
theme: ricochet
camera:
  yaw: 0
  pitch: 62
  zoom: 1
board: |
  #   .S .   .  .   . #
  .|s .  .   .  .   . .S|s
  .   .  .   .g .   . .
  .   .  .|w .  .|e . .
  .   .  .   .  .G  . .
  .   .  .   .  .   . .
solution: b1:S e5:N e1:W b6:N g2:W b2:S b6:E b1:S g6:W c6:N b6:E g6:N g3:W
proved: true
