format: 1
name: Line It Up
theme: meadow
camera:
  yaw: 12
  pitch: 52
  zoom: 1
messages:
  - text: There is no straight line to push the silver home. First {move} to Move to where you have a run-up.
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
