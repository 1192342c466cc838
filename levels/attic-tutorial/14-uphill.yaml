format: 1
name: Uphill
theme: ember
camera:
  yaw: 16
  pitch: 44
  zoom: 1
messages:
  - text: Climbing a Ramp costs one unit.
    x: 0.5
    y: 0.17
  - text: A Chromate that runs out on the slope rolls back down.
    x: 0.5
    y: 0.83
ending: Ramps are open only at the top and the bottom.
board: |
  _  _ _ _ _ _  _ _  .2 .2  .2
  .G . . . . .S < <1 .2 .s2 .2
  _  _ _ _ _ _  _ _  .2 .2  .2
solution: a2:e2
proved: true
