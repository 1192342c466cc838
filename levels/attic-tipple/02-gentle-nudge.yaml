format: 1
name: Gentle Nudge
actions: [tilt]
theme: ember
camera:
  yaw: 0
  pitch: 54
  zoom: 1
messages:
  - text: 'The slope does not last: once a Chromate stops, its push is spent.'
    x: 0.5
    y: 0.17
  - text: Fill every Circle with its own colour at once.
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
