format: 2
name: Backstop
actions: [shoot]
theme: meadow
camera:
  yaw: -8
  pitch: 60
  zoom: 1
messages:
  - text: A Wall or an edge stops a ball, however fast it is going. If you are ever stuck, {hint} for a hint.
    x: 0.5
    y: 0.17
  - text: Let the Walls do the stopping. For the Gold Star, Shoot no harder than you must.
    x: 0.5
    y: 0.17
    when: action
  - text: Hints are free, and each tells a little more. You are warned before one costs the Gold Star.
    x: 0.5
    y: 0.17
    when: hint
ending: Nothing bounces, and nothing falls off.
nudge: These lanes are odd in length. Shoot just hard enough to reach the Wall, and it will stop you.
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
