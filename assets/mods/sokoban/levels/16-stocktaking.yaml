format: 1
name: Stocktaking
actions: [step]
mods: [sokoban]
theme: sokoban
camera:
  yaw: 0
  pitch: 64
  zoom: 1
board: |
  _ _ _ _  _  #  #  # #
  _ # # #  #  #  .G . #
  # # . .S .  .S .S . #
  # . . .s .s .s .S . #
  # # # .s .s .s .S . #
  _ # . .  .  .S #  # #
  _ # # .  .  .  .  # _
  _ _ # #  #  #  #  # _
solution: E S S S W W N W S E E E N W E N N W S S W S W W N E N E W S S E N E E N N W S E S S W W N W N E S W W W N E E S E S E E N W E N N W S S W W N E W W W S E S S S E E N N W E N E E N N W S E S S W W N W N E S S E E N W W E E N N W S E S W S W S S W W N E S E N
proved: true
