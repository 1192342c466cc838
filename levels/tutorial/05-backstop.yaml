format: 1
name: Backstop
actions: [shoot]
theme: temple
camera:
  yaw: -12
  pitch: 52
  zoom: 1
messages:
  - text: A Wall or an edge stops a Chromate, however fast it is going.
    x: 0.5
    y: 0.17
  - text: A longer red line is more Work. For the Gold Star, Shoot no harder than you must.
    x: 0.5
    y: 0.83
  - text: Twice the red line is always even, and these lanes are odd. Let the Walls do the stopping.
    x: 0.5
    y: 0.17
    when: action
ending: Nothing bounces, and nothing falls off.
board: |
  #  _ _  _ _ _ _
  .  . .  . . . #
  .  _ _  _ _ . _
  .  _ _  _ _ . _
  .  # .g . . . _
  .  _ _  _ _ # _
  .G _ _  _ _ _ _
solution: a7:a4 a2:d2 f2:f4 f5:d5
proved: true
