format: 1
name: Cloister
actions: [step]
mods: [sokoban]
theme: sokoban
camera:
  yaw: 0
  pitch: 64
  zoom: 1
board: |
  _ _ #  #  #   #  #  _ _
  _ _ #  .  .   .G #  _ _
  # # #  .S #   .S #  # #
  # . .S .  .s  .  .S . #
  # . #  .s .Ss .s #  . #
  # . .  .  .s  .  .  . #
  # # #  .  #   .  #  # #
  _ _ #  .  .   .  #  _ _
  _ _ #  #  #   #  #  _ _
solution: S S W W S S E E E E N N W W S N N N W W S S E W N N E E S S E E S S W W S S W W N N W W N N E E
proved: true
