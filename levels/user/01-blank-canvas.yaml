format: 1
name: Blank Canvas
theme: quantum
camera:
  yaw: 0
  pitch: 52
  zoom: 1
messages:
  - text: This level is yours. Open it in the Editor and make it harder.
    x: 0.5
    y: 0.17
ending: Now build one that the Chromates have never seen.
board: |
  #  . . .  . . #
  .  . . .s . . .
  .  . . .  . . .
  .G . . .S . . .g
  .  . . .  . . .
  .  . . .  . . .
  #  . . .  . . #
solution: a4-d7 d7:d5 d5-g4
proved: true
