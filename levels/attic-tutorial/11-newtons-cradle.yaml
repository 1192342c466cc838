format: 1
name: Newton's Cradle
theme: neon
camera:
  yaw: -10
  pitch: 52
  zoom: 1
messages:
  - text: A strike runs down a line of touching Chromates at no cost. Only the last one rolls.
    x: 0.5
    y: 0.17
ending: The line even follows Corners.
board: |
  .G . . . .S .S 7S _  # _ #  _
  _  _ _ _ _  _  .S _  _ _ _  _
  _  # _ # _  _  LS .S . . .s .
solution: a1:d1
proved: true
