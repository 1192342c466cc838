format: 1
name: Downhill
actions: [move]
theme: ember
camera:
  yaw: -18
  pitch: 44
  zoom: 1
messages:
  - text: No Shoots here. But a Chromate left on a Ramp rolls down it.
    x: 0.5
    y: 0.17
  - text: Each Ramp gives one unit of momentum. How high will you start?
    x: 0.5
    y: 0.83
ending: Gravity is a Shoot that somebody else pays for.
board: |
  .4  .4 _  _  _  _ _  _ _  _ _
  .G4 .4 >3 >2 >1 > .S . .s . .
  .4  .4 _  _  _  _ _  _ _  _ _
solution: a2-d2
proved: true
