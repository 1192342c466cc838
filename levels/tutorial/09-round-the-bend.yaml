format: 2
replaces: tutorial/09-round-the-bend
name: Round the Bend
theme: glacier
camera:
  yaw: -8
  pitch: 58
  zoom: 1
messages:
  - text: A Corner turns a rolling ball, and slows it as Floor does. Which Corner leads home?
    x: 0.5
    y: 0.17
  - text: 'That cannot be won from here, and mistakes are free: {undo}.'
    x: 0.5
    y: 0.17
    when: dead_end
ending: A Corner has only two open sides. The other two are as good as Walls.
nudge: The nearest Corner turns the silver away. Follow the track backwards from the Circle.
board: |
  _  _ . .  _ _
  _  _ . .  _ _
  _  _ . .  # _
  _  _ . .  . _
  .G . . .S J .s
  _  _ _ L  ~ J
solution: a5-d1 d1:d4
proved: true
