format: 1
name: Horseshoe
actions: [step]
mods: [sokoban]
theme: sokoban
camera:
  yaw: 0
  pitch: 64
  zoom: 1
board: |
  _ # #  #   #  #   #  #  _
  _ # .  .   .  .   .  #  _
  # # .s .   #  .   .s #  #
  # . .  .Ss .s .Ss .  .G #
  # . .S .   .S .   .S .  #
  # # #  .   .  .   #  #  #
  _ _ #  #   #  #   #  _  _
solution: W W S S W W N E W N W W S E E S E E N N E E S W N W W W S S E E N E N N N W W W S S E E S E N S W S W W N W N E N N E E S N W W S S S S E E N W S W N
proved: true
