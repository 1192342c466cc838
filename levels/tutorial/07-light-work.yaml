format: 1
name: Light Work
theme: temple
camera:
  yaw: -10
  pitch: 52
  zoom: 1
messages:
  - text: Fill both Circles. Each tile that you Move is one Work too.
    x: 0.5
    y: 0.17
  - text: The corner shows your Actions and Work, over what the Gold Star takes.
    x: 0.5
    y: 0.17
    when: action
ending: Any win earns a Silver Star, worth 1 point. A Gold Star is worth 2.
board: |
  _  _ _ # .g # _  _  _
  _  _ _ . .  . _  _  _
  .G . . . .  . .S .s #
  _  _ _ . .  . _  _  _
  _  _ _ # #  # _  _  _
solution: a3:d3 f3-e1
proved: true
