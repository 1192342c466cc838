format: 1
name: First Delivery
actions: [step]
mods: [sokoban]
theme: sokoban
camera:
  yaw: 0
  pitch: 64
  zoom: 1
messages:
  - text: Walk into a box to push it. Every target wants a box.
    x: 0.5
    y: 0.86
board: |
  _ _  # #  # #  #
  # #  # .  . .  #
  # .G . .S . .  #
  # #  # .  . .  #
  _ _  # #  # .  #
  _ _  _ _  # .s #
  _ _  _ _  # #  #
solution: E E E N E S S S
proved: true
