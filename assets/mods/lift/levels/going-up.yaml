format: 1
name: Going Up
mods: [lift]
board: |
  .  . . _  _
  .G . E .1 .g1
  .  . . _  _
