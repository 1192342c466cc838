format: 2
replaces: tutorial/12-rule-of-thumb
name: Rule of Thumb
theme: glacier
camera:
  yaw: 10
  pitch: 52
  zoom: 1
messages:
  - text: 'Each silver hands on what it has left. Count the tiles that they must roll, all together: that is the run-up you need.'
    x: 0.5
    y: 0.17
  - text: 'That cannot be won from here, and mistakes are free: {undo}.'
    x: 0.5
    y: 0.17
    when: dead_end
ending: One and two and one make four.
nudge: The silvers have one, two and one tiles to go. Is your run-up too long for that?
board: |
  .G . . . . . .S .s .S 7
  _  _ _ _ _ _ _  _  _  .s
  _  _ _ _ _ _ _  _  _  .S
  _  _ _ _ _ _ _  _  _  .s
  _  _ _ _ _ _ _  _  _  .
solution: a1-b1 b1:f1
proved: true
