format: 2
replaces: tutorial/21-right-of-way
name: Right of Way
theme: quantum
camera:
  yaw: 12
  pitch: 52
  zoom: 1
messages:
  - text: Rolling balls all advance together, a tile at a time. If two reach for the same tile, the one with less momentum gives way and stops dead.
    x: 0.5
    y: 0.17
  - text: The silver on the Ramp sets off when you do. Time your run-up so that the two silvers meet at the crossing, and one has to give way.
    x: 0.5
    y: 0.17
    when: aim_shoot
ending: 'If their momentum is equal, heading decides: north, east, south, then west.'
nudge: Make the two silvers reach the crossing together. The longest run-up gets there too soon.
board: |
  #1 _ _ _ _ _  ~F ~7 _ _
  vS _ _ _ _ _  ~  ~  _ _
  ~G ~ ~ ~ ~ .S ~J ~  _ _
  ~L ~ ~ ~ ~ ~  ~s ~  ~ ~
  _  _ _ _ _ _  _  .s _ _
solution: a3:c3
proved: true
