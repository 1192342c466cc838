format: 2
name: Downhill
actions: [move]
theme: temple
camera:
  yaw: -18
  pitch: 44
  zoom: 1
messages:
  - text: Here you can only Move. But a ball left on a Ramp rolls down it, and gains one unit of momentum with each tile.
    x: 0.5
    y: 0.17
ending: Gravity gives you a run-up for nothing.
nudge: The silver has two tiles to go, and you stop on the last Ramp.
board: |
  .4  .4 _  _  _  _ _  _ _  _ _
  .G4 .4 >3 >2 >1 > .S . .s . .
  .4  .4 _  _  _  _ _  _ _  _ _
solution: a2-d2
proved: true
