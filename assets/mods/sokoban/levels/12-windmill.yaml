format: 1
name: Windmill
actions: [step]
mods: [sokoban]
theme: sokoban
camera:
  yaw: 0
  pitch: 64
  zoom: 1
board: |
  _ # # #  #  #  _ _  _
  _ # . .  .  #  # #  #
  # # . #  .S .S . .G #
  # . . .s .s .  # .  #
  # . # .s .s .  . .  #
  # . . .S .S #  . #  #
  # # # #  .  .  . #  _
  _ _ _ #  #  #  # #  _
solution: S S W S S W W N W N N W W S S E E N N W N N E E S E S S E E N N W W S W E S W E E S S W W N W W W N N E N N E E S
proved: true
