format: 1
name: Change Places
actions: [slide]
mods: [ricochet]
theme: ricochet
camera:
  yaw: 0
  pitch: 62
  zoom: 1
board: |
  .  .   .  .   .
  .  .|s .  .|w .
  .G .   .g .   .S
  .  .|e .  .|n .
  .  .   .  .   .
solution: e3:W b3:S a3:E b5:N e3:W
proved: true
