format: 1
name: After You
actions: [slide]
mods: [ricochet]
theme: ricochet
camera:
  yaw: 0
  pitch: 62
  zoom: 1
messages:
  - text: The gold robot makes a good backstop as well.
    x: 0.5
    y: 0.86
board: |
  #   . .G  . .S #
  .|e . .|e . .  .|w
  .   . .   . .g .
  .   . .   . .  .
  .   . .   . .  .
solution: e1:S c1:E e5:N e2:W e1:S d2:E e5:N
proved: true
