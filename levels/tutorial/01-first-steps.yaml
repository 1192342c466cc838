format: 2
name: First Steps
actions: [move]
theme: meadow
camera:
  yaw: -10
  pitch: 52
  zoom: 1
intro: This chrome ball is a Chromate. Its kind have crossed a universe to find out whether you are clever. Each Circle wants a ball of its own colour. Fill them all at once, and you win.
messages:
  - text: '{Aim} at the Gold Circle, then {move} to Move the gold ball there.'
    x: 0.5
    y: 0.17
  - text: The green line shows the way. When it reaches the Gold Circle, {move}.
    x: 0.5
    y: 0.17
    when: aim
  - text: Not there yet. Go on, or {undo} and do it in one Move for the Gold Star.
    x: 0.5
    y: 0.17
    when: action
ending: You can Move any distance along a free path, and it counts as one Action.
nudge: 'The path need not be straight: point at the Circle, and the way is found for you.'
board: |
  _  . . . _ _ _
  _  . # . _ _ _
  .G . # . # . .g
  _  _ _ . # . _
  _  _ _ . . . _
solution: a3-g3
proved: true
