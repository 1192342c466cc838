format: 1
name: Pigeonholes
actions: [step]
mods: [sokoban]
theme: sokoban
camera:
  yaw: 0
  pitch: 64
  zoom: 1
board: |
  # # #  #  #  #  #  # #
  # . .  .  #  .  .  . #
  # . #  .s .s .s #  . #
  # . .S .  .S .  .S . #
  # # #  .  .  .G #  # #
  _ _ #  #  #  #  #  _ _
solution: W N E N N E E S S W W S W W N E W N N W W S S E E S E E N W S W N
proved: true
