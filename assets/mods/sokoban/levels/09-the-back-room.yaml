format: 1
name: The Back Room
actions: [step]
mods: [sokoban]
theme: sokoban
camera:
  yaw: 0
  pitch: 64
  zoom: 1
board: |
  _ _ #  #  # #  _  _ _
  _ _ #  .  . #  #  # _
  _ # #  .  . .  .  # #
  _ # .  .s # .s .  . #
  # # .S .  # .  .S . #
  # . .S .s # .  #  # #
  # . .G .  . .  #  _ _
  # # #  #  # #  #  _ _
solution: E E E N N N E E S W N N W W W S S S S W W N E S E N N N W S E S S W W N E S E E E N N E N N W W N W S
proved: true
