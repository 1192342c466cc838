format: 1
name: Line It Up
theme: meadow
camera:
  yaw: 12
  pitch: 52
  zoom: 1
messages:
  - text: First Move to where you have a run-up. Then Shoot.
    x: 0.5
    y: 0.17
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
