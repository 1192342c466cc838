format: 2
replaces: tutorial/02-take-aim
name: Take Aim
actions: [shoot]
theme: meadow
camera:
  yaw: 10
  pitch: 52
  zoom: 1
messages:
  - text: Here you can only Shoot. {Aim} along the lane.
    x: 0.5
    y: 0.17
  - text: 'The red line is your run-up: you roll along it, and then as far again. When your ghost is at the turning, {shoot}.'
    x: 0.5
    y: 0.17
    when: aim_shoot
  - text: Each Shoot is one Action, and each tile of run-up is one Work. Get home with as little of both as you can, for the Gold Star.
    x: 0.5
    y: 0.17
    when: action
  - text: 'That cannot be won from here, and mistakes are free: {undo}.'
    x: 0.5
    y: 0.17
    when: dead_end
ending: The longer the run-up, the more momentum you get.
nudge: You roll twice the length of the red line, so aim half-way to each turning.
board: |
  .G . . . . . . .
  _  _ _ _ _ _ . _
  _  _ _ _ _ _ . _
  _  _ _ _ _ _ . _
  .g . . . . . . _
  _  _ _ _ _ _ . _
solution: a1:d1 g1:g3 g5:d5
proved: true
