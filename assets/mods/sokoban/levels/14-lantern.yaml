format: 1
name: Lantern
actions: [step]
mods: [sokoban]
theme: sokoban
camera:
  yaw: 0
  pitch: 64
  zoom: 1
board: |
  _ _ #  #  #  #  #  _ _
  _ _ #  .  .  .G #  _ _
  _ # #  .S #  .S #  # _
  # # .  .s .s .s .  # #
  # . .  .s .S .s .  . #
  # . .S .  #  .  .S . #
  # # #  .  .  .  #  # #
  _ _ #  #  #  #  #  _ _
solution: S S W W S S S E E N N E E S W N W W N W W S E S S E E N E N N W N N W W S N E E S S E S S W N S S W W N N W W S E N E E E S E E N W S W S W W N
proved: true
