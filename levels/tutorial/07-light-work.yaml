format: 1
name: Light Work
theme: temple
camera:
  yaw: -10
  pitch: 52
  zoom: 1
messages:
  - text: Fill both Circles. Work is the length of all your Moves and red lines.
    x: 0.5
    y: 0.17
  - text: A Gold Star needs the fewest Actions, and then the least Work. Shoot gently.
    x: 0.5
    y: 0.83
ending: Any win earns a Silver Star, worth 1 point. A Gold Star is worth 2.
board: |
  _  _ _ # .g # _  _  _
  _  _ _ . .  . _  _  _
  .G . . . .  . .S .s #
  _  _ _ . .  . _  _  _
  _  _ _ # #  # _  _  _
solution: a3:d3 f3-e1
proved: true
