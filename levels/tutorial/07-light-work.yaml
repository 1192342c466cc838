format: 2
name: Light Work
theme: meadow
camera:
  yaw: -8
  pitch: 60
  zoom: 1
messages:
  - text: Fill both Circles, each with a ball of its own colour.
    x: 0.5
    y: 0.17
  - text: The corner counts your Actions and Work. A Gold Star takes the fewest Actions, and then the least Work.
    x: 0.5
    y: 0.17
    when: action
ending: Any win earns a Silver Star, worth 1 point. A Gold Star is worth 2.
nudge: Send the silver home first. You will stop close to your own Circle.
board: |
  _  _ _ # .g # _  _  _
  _  _ _ . .  . _  _  _
  .G . . . .  . .S .s #
  _  _ _ . .  . _  _  _
  _  _ _ # #  # _  _  _
solution: a3:d3 f3-e1
proved: true
