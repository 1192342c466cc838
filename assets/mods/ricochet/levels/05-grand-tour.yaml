format: 1
name: Grand Tour
actions: [slide]
mods: [ricochet]
theme: ricochet
camera:
  yaw: 0
  pitch: 62
  zoom: 1
board: |
  .|e .G  .   .|w .g  .
  .   .|s .   .   .   .
  .|s .|e .   .   .   .
  .   .   .   .   .|w .|n
  .   .   .   .   .|n .
  .   .   .|e .   .   .|w
solution: b1:S b2:E f2:N f1:W d1:S d6:E e6:N e5:E f5:N f4:W e4:N
proved: true
