mods: [booster]
board: |
  _  _ _  _
  .G . .g B
  _  _ _  _
solution: a2:b2
