format: 1
name: Second Thoughts
theme: temple
camera:
  yaw: 14
  pitch: 52
  zoom: 1
messages:
  - text: Go on, Shoot straight at the silver. It is a mistake, and mistakes are free.
    x: 0.5
    y: 0.17
  - text: Undo (top left, or Z) takes an Action back, and Y redoes it. R restarts, as does a right click on Undo.
    x: 0.5
    y: 0.83
ending: Undo has no limit, and never costs you a star.
board: |
  _  _ #  _ _ _
  _  _ .s _ _ _
  .G . .S . . #
  .  # .  _ _ _
  .  . .  _ _ _
solution: a3-c5 c5:c4
proved: true
