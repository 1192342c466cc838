format: 1
name: Two Hooks
actions: [slide]
mods: [ricochet]
theme: ricochet
camera:
  yaw: 0
  pitch: 62
  zoom: 1
board: |
  .  .   .   .  .   .G  .
  .  .   .   .  .|w .   .
  .  .|s .|s .g .|n .|n .
  .  .   .|e .  .   .   .
  .S .   .   .  .   .   .
solution: a5:N f1:W a1:S a5:E g5:N g1:W b1:S b3:E c1:S g3:W
proved: true
