format: 1
name: Far End First
actions: [step]
mods: [sokoban]
theme: sokoban
camera:
  yaw: 0
  pitch: 64
  zoom: 1
messages:
  - text: Two boxes in a row will not budge.
    x: 0.5
    y: 0.86
board: |
  # # # #  #  _  _  _
  # . . .  #  #  #  #
  # . . .S .S .s .s #
  # . # .  #  #  #  #
  # . . .G #  _  _  _
  # # # #  #  _  _  _
solution: W W N N N E E S E E W W W W S S E E N S W W N N E E E
proved: true
