format: 1
name: Pass It On
theme: meadow
camera:
  yaw: -14
  pitch: 52
  zoom: 1
messages:
  - text: Only gold obeys you. Shoot it at the Silver Chromate.
    x: 0.5
    y: 0.17
  - text: The striker stops dead, and the other takes all its momentum.
    x: 0.5
    y: 0.83
ending: Each Floor tile uses up one unit of momentum.
board: |
  _  # _ # _  # _ #  _ # _
  .G . . . .S . . .s . . .
  _  # _ # _  # _ #  _ # _
solution: a2:d2
proved: true
