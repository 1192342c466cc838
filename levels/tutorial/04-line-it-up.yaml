format: 2
name: Line It Up
theme: meadow
camera:
  yaw: 12
  pitch: 52
  zoom: 1
messages:
  - text: Get behind the silver first. {Aim} at a tile, then {move} to Move there. Each tile that you Move is one Work too.
    x: 0.5
    y: 0.17
  - text: Is the silver between you and its Circle? Then {aim} at it, and {shoot} to Shoot.
    x: 0.5
    y: 0.17
    when: move
  - text: 'That cannot be won from here, and mistakes are free: {undo}.'
    x: 0.5
    y: 0.17
    when: dead_end
ending: 'Move, then Shoot: you will be doing a lot of that.'
nudge: The silver has two tiles to go, so stand where your run-up is two tiles long.
board: |
  _ _ # .G # _  _
  _ _ . .  . _  _
  # . . .  . .  #
  . . . .S . .s .
  # . . .  . .  #
  _ _ . .  . _  _
  _ _ # .  # _  _
solution: d1-a4 a4:c4
proved: true
