format: 1
name: Breach
mods: [chain-bomb]
board: |
  .  . . .  . # R # .
  .G . . .S . B B R .g
  .  . . .  . # R # .
