format: 1
name: Make Way
actions: [step]
mods: [sokoban]
theme: sokoban
camera:
  yaw: 0
  pitch: 64
  zoom: 1
messages:
  - text: A box on a target may still be in the way.
    x: 0.5
    y: 0.86
board: |
  # # # #   _  _  _
  # . . #   #  #  _
  # . . .Ss .s #  #
  # . . .S  .  .G #
  # # . .   #  #  #
  _ # # #   #  _  _
solution: W W S W N W N N E S E S S W N W N E
proved: true
