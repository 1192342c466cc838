format: 1
name: Four Sides
actions: [step]
mods: [sokoban]
theme: sokoban
camera:
  yaw: 0
  pitch: 64
  zoom: 1
board: |
  _ _ #  #  #  #  #  _ _
  _ # #  .G .  .  #  # _
  # # .  .S .s .S .  # #
  # . .  .s #  .s .  . #
  # . .S .  .s .  .S . #
  # # #  .  .  .  #  # #
  _ _ #  #  #  #  #  _ _
solution: S W S W S E E N S S E E N W S W N W N N E N E E S E S E S W W
proved: true
