format: 2
name: Pass It On
theme: meadow
camera:
  yaw: -6
  pitch: 66
  zoom: 1
messages:
  - text: Only gold obeys you. {Aim} at the silver ball.
    x: 0.5
    y: 0.17
  - text: '{Shoot} to Shoot. You stop dead, and the silver rolls as far as your run-up was long.'
    x: 0.5
    y: 0.17
    when: aim_shoot
  - text: The silver cannot reach its Circle from there. To take that back, {undo}.
    x: 0.5
    y: 0.17
    when: dead_end
ending: A strike hands on all your momentum, and each Floor tile uses up one unit.
nudge: The silver must roll three tiles. How long is your run-up?
board: |
  _  # _ # _  # _ #  _ # _
  .G . . . .S . . .s . . .
  _  # _ # _  # _ #  _ # _
solution: a2:d2
proved: true
