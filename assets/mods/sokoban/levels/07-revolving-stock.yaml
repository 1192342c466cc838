format: 1
name: Revolving Stock
actions: [step]
mods: [sokoban]
theme: sokoban
camera:
  yaw: 0
  pitch: 64
  zoom: 1
board: |
  _ _ #  #  #  #  # #
  # # #  .  .  .  . #
  # . .G .  #  .S # #
  # . .  .s .s .  . #
  # # .S #  .  .  . #
  # . .  .  .  #  # #
  # # #  #  #  #  _ _
solution: E N E E S N W W S S E S S W W N N W N E S E E S E E N W N N W W S
proved: true
