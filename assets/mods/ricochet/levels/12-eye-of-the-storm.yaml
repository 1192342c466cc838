format: 1
name: Eye of the Storm
actions: [slide]
mods: [ricochet]
theme: ricochet
camera:
  yaw: 0
  pitch: 62
  zoom: 1
board: |
  . .   .   .   .   .   .
  . .   .   .|n .   .   .
  . .   .|e .   .|s .   .
  . .|w .   .g  .   .|e .
  . .   .|n .   .|w .   .
  . .   .   .|s .   .   .
  . .   .   .S  .   .G  .
solution: d7:E e7:N e4:E f7:N f5:W e5:N e4:W f4:W c4:N b4:E c1:S f4:W
proved: true
