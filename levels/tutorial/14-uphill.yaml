format: 2
replaces: tutorial/14-uphill
name: Uphill
theme: temple
camera:
  yaw: 16
  pitch: 44
  zoom: 1
messages:
  - text: Climbing a Ramp slows a ball as Floor does. But one that runs out on the slope rolls back down.
    x: 0.5
    y: 0.17
  - text: 'That cannot be won from here, and mistakes are free: {undo}.'
    x: 0.5
    y: 0.17
    when: dead_end
ending: Ramps are open only at the top and the bottom.
nudge: Count the tiles to the Circle, Ramps included. There is room behind you.
board: |
  _ _  _ _ _ _  _ _  _  .3  .3
  . .G . . . .S < <1 <2 .s3 .3
  _ _  _ _ _ _  _ _  _  .3  .3
solution: b2:a2 a2:e2
proved: true
