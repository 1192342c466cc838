mods: [latch]
board: |
  _  _ _  _
  .G . .g Z
  _  _ _  _
solution: a2:b2
proved: true
