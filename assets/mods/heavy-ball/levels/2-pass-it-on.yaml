format: 1
name: Pass It On
mods: [heavy-ball]
theme: meadow
camera:
  yaw: 12
  pitch: 56
  zoom: 1
messages:
  - text: Only the last Chromate in a line feels its own weight.
    x: 0.5
    y: 0.86
board: |
  _  _ _ _ _ #  #   #   #  #  #   #
  .G . . . . .V .xs .Sx .x .x .xs .x
  _  _ _ _ _ #  #   #   #  #  #   #
solution: a2:d2 e2:d2 c2:f2
proved: true
