format: 1
name: Next Door
actions: [slide]
mods: [ricochet]
theme: ricochet
camera:
  yaw: 0
  pitch: 62
  zoom: 1
board: |
  .G  .g .|e . .
  .   .  .   . .
  .|n .  .   . .|s
  .   .  .   . .
  .   .  .|w . .
solution: a1:S a2:E e2:S e3:W a3:S a5:E b5:N
proved: true
