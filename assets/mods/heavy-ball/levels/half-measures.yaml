format: 1
name: Half Measures
actions: [shoot]
mods: [heavy-ball]
board: |
  _  _ _ _ _ _  _ _  _ _ _
  .G . . . . .V . .s . . .
  _  _ _ _ _ _  _ _  _ _ _
