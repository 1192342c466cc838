format: 2
replaces: tutorial/21-right-of-way
name: Right of Way
theme: quantum
camera:
  yaw: 12
  pitch: 52
  zoom: 1
messages:
  - text: When two rolling balls want the same tile at the same moment, the slower one stops dead.
    x: 0.5
    y: 0.17
  - text: The silver on the Ramp sets off as soon as you do. What could stop it on its icy Circle?
    x: 0.5
    y: 0.83
ending: 'If they are equally fast, heading decides: north, east, south, then west.'
nudge: Make the two silvers reach the crossing together. The hardest Shoot gets there too soon.
board: |
  #1 _ _ _ _ _  ~F ~7 _ _
  vS _ _ _ _ _  ~  ~  _ _
  ~G ~ ~ ~ ~ .S ~J ~  _ _
  ~L ~ ~ ~ ~ ~  ~s ~  ~ ~
  _  _ _ _ _ _  _  .s _ _
solution: a3:c3
proved: true
