format: 1
name: So Near
actions: [step]
mods: [sokoban]
theme: sokoban
camera:
  yaw: 0
  pitch: 64
  zoom: 1
messages:
  - text: You can only push. To move a box west, you must stand east of it.
    x: 0.5
    y: 0.86
board: |
  # #  #  # _
  # .  .  # _
  # .s .S # #
  # .  .G . #
  # .  .  . #
  # #  #  # #
solution: W N N E S W S S E E N W S W N
proved: true
