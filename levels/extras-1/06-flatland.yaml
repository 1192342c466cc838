format: 1
name: Flatland
theme: quantum
camera:
  yaw: 0
  pitch: 40
  zoom: 1
messages:
  - text: One dimension ought to be enough for anybody.
    x: 0.5
    y: 0.17
board: |
  _  _  _ _ _  _ _  _  _  _ _  _ _ _  _
  #  _  # _ #  _ #  _  #  _ #  _ # _  #
  .G .s . . .x . .S .G .S . .x . . .s .
solution: a3:d3 h3:i3 i3:h3 h3:i3 j3:h3 d3:b3 h3:g3 g3:j3 j3:f3
proved: true
