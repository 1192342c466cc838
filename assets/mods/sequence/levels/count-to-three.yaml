format: 1
name: Count To Three
mods: [sequence]
board: |
  N(number=2) .  N
  .           .G .
  N(number=3) .  .
