format: 1
name: First Steps
actions: [move]
theme: meadow
camera:
  yaw: -10
  pitch: 52
  zoom: 1
intro: The Chromates have crossed a universe to find out whether you are clever. Bring one to rest in every Circle of its own colour, and they will be convinced.
messages:
  - text: '{Aim} at the Gold Circle, and {move} to Move the Gold Chromate there.'
    x: 0.5
    y: 0.17
  - text: The arrow shows the way. Reach the Gold Circle and {move}. One Move earns the Gold Star.
    x: 0.5
    y: 0.17
    when: aim
  - text: Not there yet. Go on, or {undo} and do it in one Move for the Gold Star.
    x: 0.5
    y: 0.17
    when: action
ending: A Move goes any distance along a free path, and is one Action.
board: |
  _  . . . _ _ _
  _  . # . _ _ _
  .G . # . # . .g
  _  _ _ . # . _
  _  _ _ . . . _
solution: a3-g3
proved: true
