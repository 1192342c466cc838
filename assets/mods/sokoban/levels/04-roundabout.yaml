format: 1
name: Roundabout
actions: [step]
mods: [sokoban]
theme: sokoban
camera:
  yaw: 0
  pitch: 64
  zoom: 1
board: |
  _ # # #  #  # _
  # # . .  .  # #
  # . . .s .S . #
  # . # .S #  . #
  # . . .s .  . #
  # # . .  .G # #
  _ # # #  #  # _
solution: N E N N W W S N E E S S W S W W N W N N E
proved: true
