format: 1
name: Pass It On
theme: meadow
camera:
  yaw: -14
  pitch: 52
  zoom: 1
messages:
  - text: Only gold obeys you. {Aim} at the Silver Chromate.
    x: 0.5
    y: 0.17
  - text: '{Shoot} to Shoot. The striker stops dead, and the other takes all its momentum.'
    x: 0.5
    y: 0.17
    when: aim_shoot
  - text: The silver cannot reach its Circle from there. To take that back, {undo}.
    x: 0.5
    y: 0.17
    when: dead_end
ending: Each Floor tile uses up one unit of momentum.
board: |
  _  # _ # _  # _ #  _ # _
  .G . . . .S . . .s . . .
  _  # _ # _  # _ #  _ # _
solution: a2:d2
proved: true
