format: 2
name: Second Thoughts
theme: meadow
camera:
  yaw: 14
  pitch: 52
  zoom: 1
messages:
  - text: Go on, Shoot straight at the silver. It is a mistake, and mistakes are free.
    x: 0.5
    y: 0.17
    until: shoot
  - text: Undone, at no cost. To redo it, {redo}; to start afresh, {restart}. Now find another side to strike from.
    x: 0.5
    y: 0.17
    when: undo
  - text: Line up the silver with its Circle, and Shoot.
    x: 0.5
    y: 0.17
    when: move
  - text: Not what you wanted? To take it back, {undo}.
    x: 0.5
    y: 0.17
    when: shoot
  - text: The silver is stuck. To take that back, {undo}.
    x: 0.5
    y: 0.17
    when: dead_end
ending: Undo has no limit, and never costs you a star.
nudge: A struck ball rolls straight away from you. Where must you stand, for that to be towards the Circle?
board: |
  _  _ #  _ _ _
  _  _ .s _ _ _
  .G . .S . . #
  .  # .  _ _ _
  .  . .  _ _ _
solution: a3-c5 c5:c4
proved: true
