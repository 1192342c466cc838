format: 1
name: Backstop
actions: [slide]
mods: [ricochet]
theme: ricochet
camera:
  yaw: 0
  pitch: 62
  zoom: 1
messages:
  - text: No Fence is beside the star. The silver robot slides too.
    x: 0.5
    y: 0.86
board: |
  . .   .G .   .
  . .|e .  .   .S
  . .   .g .   .
  . .   .  .|w .
  . .   .  .   .
solution: c1:S e2:W c5:N
proved: true
