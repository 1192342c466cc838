format: 1
name: About Turn
actions: [move, shoot, turn]
mods: [turntable]
board: |
  .G . .S T
  _  _ _  .s
  _  _ _  _
