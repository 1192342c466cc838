format: 1
name: No Brakes
actions: [slide]
mods: [ricochet]
theme: ricochet
camera:
  yaw: 0
  pitch: 62
  zoom: 1
messages:
  - text: A robot slides until something stops it. Bring the gold one to rest on the star.
    x: 0.5
    y: 0.86
board: |
  .G .    . .|e .
  .  .    . .   .
  .  .    . .   .
  .  .g|w . .|s .
  .  .    . .   .
solution: a1:E d1:S d4:W
proved: true
