format: 1
name: Take Aim
actions: [shoot]
theme: meadow
camera:
  yaw: 10
  pitch: 52
  zoom: 1
messages:
  - text: No Moves here, only Shoots. {Aim} along a straight line from the Chromate.
    x: 0.5
    y: 0.17
  - text: '{Shoot} to Shoot. It runs along the red line, and then as far again.'
    x: 0.5
    y: 0.17
    when: aim_shoot
  - text: Roll round to the Circle. Each Shoot is one Action.
    x: 0.5
    y: 0.17
    when: action
  - text: 'That cannot be won from here, and mistakes are free: {undo}.'
    x: 0.5
    y: 0.17
    when: dead_end
  - text: Each tile of a red line is one Work. A Gold Star takes the fewest Actions, and then the least Work.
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
