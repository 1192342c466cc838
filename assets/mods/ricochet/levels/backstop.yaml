format: 1
name: Backstop
actions: [slide]
mods: [ricochet]
board: |
  .G . .   .  .
  .  . .   .  .
  .  . .g  .  .|s
  .  . .   .  .S
  .  . .|e .S .
