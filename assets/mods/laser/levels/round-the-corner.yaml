format: 1
name: Round The Corner
mods: [laser]
board: |
  _    _ _ .G _
  _    _ _ .  .
  Z(e) _ _ M  .
  _    _ _ _  .
  _    _ .g X .
