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
  - text: The red line is your run-up, and the ball rolls on as far again. When its pale ghost is at the turning, {shoot} to Shoot.
    x: 0.5
    y: 0.17
    when: aim_shoot
  - text: Each tile of run-up costs one Work. The corner shows how few Actions, and how little Work, earn the Gold Star.
    x: 0.5
    y: 0.17
    when: action
  - text: 'That cannot be won from here, and mistakes are free: {undo}.'
    x: 0.5
    y: 0.17
    when: dead_end
ending: Each tile of run-up gives you one unit of momentum. The small numbers show it draining away.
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
