format: 1
name: Two Boxes
actions: [step]
mods: [sokoban]
board: |
  # #  #  #  #  #
  # .  .  .  .s #
  # .  .S .S .  #
  # .G .  .  .s #
  # #  #  #  #  #
