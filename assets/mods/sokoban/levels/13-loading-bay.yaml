format: 1
name: Loading Bay
actions: [step]
mods: [sokoban]
theme: sokoban
camera:
  yaw: 0
  pitch: 64
  zoom: 1
board: |
  _ #  #  #  # #  #  _  _
  _ #  .  .  # .  #  #  #
  # #  .  .S . .  .S .G #
  # .s .s .  # .S .S .  #
  # .s .s .  # .  .  .  #
  # .  .  .  . .  .  .  #
  # #  #  #  # #  #  #  #
solution: W S E S S W W W W N N W N N E S E E S E E N W W W W N W S E S W S S E N N S S E E E N N W N W W N W S S E S W N N E E E S E E N W W W W N W S S E S S E E N N E N W W W N W S
proved: true
