format: 1
name: Gentle Nudge
actions: [tilt]
theme: ember
camera:
  yaw: 0
  pitch: 54
  zoom: 1
messages:
  - text: 'One push is not a lasting slope: a Chromate that has stopped stays stopped.'
    x: 0.5
    y: 0.17
  - text: Every Circle needs a Chromate of its own colour, all at the same time.
    x: 0.5
    y: 0.86
board: |
  _ > .    .S .    < _
  . . .G|w .S .s|e . .
  . . .    .g .s   . .
  . . _    _  _    . .
  . . _    _  _    . .
solution: E S
proved: true
