format: 1
name: Half Measures
theme: glacier
camera:
  yaw: -10
  pitch: 52
  zoom: 1
messages:
  - text: 'Momentum is really paid by the half tile: half to leave, half to arrive. If it runs out between tiles, the Chromate crawls on to the next and rests.'
    x: 0.5
    y: 0.17
  - text: To watch closely, {pause} and freeze time. Then {step} to step one tick.
    x: 0.5
    y: 0.83
ending: Half a unit is just enough to park on the ice.
board: |
  #  _ _ _  _  _  _  ~ ~ _ _
  .G . . ~S .s .S ~s ~ ~ ~ ~
  #  _ _ _  _  _  _  ~ ~ _ _
solution: a2-b2 b2:c2
proved: true
