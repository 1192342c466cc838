format: 2
name: Half Measures
theme: neon
camera:
  yaw: -10
  pitch: 52
  zoom: 1
messages:
  - text: Floor takes half a unit as a ball rolls on, and half as it rolls off. A ball left with nothing still crawls to the next tile, and stops there, even on ice.
    x: 0.5
    y: 0.17
  - text: 'A run-up of 1 gives two halves: one for each silver. To watch, {pause} to freeze time, Shoot, then {step} to step.'
    x: 0.5
    y: 0.83
ending: Half a unit is just enough to park on the ice.
nudge: Two halves are exactly enough, so you need a run-up of one tile, and no more.
board: |
  #  _ _ _  _  _  _  ~ ~ _ _
  .G . . ~S .s .S ~s ~ ~ ~ ~
  #  _ _ _  _  _  _  ~ ~ _ _
solution: a2-b2 b2:c2
proved: true
