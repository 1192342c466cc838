format: 1
name: Take Aim
actions: [shoot]
theme: meadow
camera:
  yaw: 10
  pitch: 52
  zoom: 1
messages:
  - text: No Moves here. Point along a straight line, and right click (or Shift+click) to Shoot.
    x: 0.5
    y: 0.17
  - text: On Floor, a Chromate runs along the red line, and then as far again.
    x: 0.5
    y: 0.83
ending: The red line is the run-up. The longer it is, the more momentum you get.
board: |
  .G . . . . . . .
  _  _ _ _ _ _ . _
  _  # _ _ # _ . _
  _  _ _ _ _ _ . _
  .g . . . . . . _
  _  _ _ _ _ _ . _
solution: a1:d1 g1:g3 g5:d5
proved: true
