format: 1
name: Strongroom
actions: [step]
mods: [sokoban]
theme: sokoban
camera:
  yaw: 0
  pitch: 64
  zoom: 1
board: |
  _ _ _  # #  #  # _  _ _
  _ # #  # .  .  # #  # _
  _ # .  . .  .  . .  # _
  # # .  # .s .s # .  # #
  # . .S # .s .s # .S . #
  # . .  . .S .S . .  . #
  # # #  # .G .  # #  # #
  _ _ _  # #  #  # _  _ _
solution: N S E N N N W N W W S S W S E E E N S S E N W W W N N N E E N E S E E S S E S W W W S W N
proved: true
