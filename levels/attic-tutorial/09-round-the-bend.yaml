format: 1
name: Round the Bend
theme: temple
camera:
  yaw: -12
  pitch: 52
  zoom: 1
messages:
  - text: A Corner turns a rolling Chromate. It costs one unit, as Floor does.
    x: 0.5
    y: 0.17
ending: A Corner has only two open sides. The other two are as good as Walls.
board: |
  .G . . . . .  .S 7
  _  # _ # _ #  _  .
  _  _ _ . . .s .  J
solution: a1:f1
proved: true
