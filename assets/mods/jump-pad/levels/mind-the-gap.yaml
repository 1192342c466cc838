format: 1
name: Mind The Gap
mods: [jump-pad]
board: |
  _  _ _ _  _ _ _ _  _
  .G . . .S A _ . .s .
  _  _ _ _  _ _ _ _  _
