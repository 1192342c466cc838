format: 2
name: Downhill
actions: [move]
theme: temple
camera:
  yaw: -18
  pitch: 44
  zoom: 1
messages:
  - text: Here you can only Move. But a ball left on a Ramp rolls down it.
    x: 0.5
    y: 0.17
  - text: For each tile that you roll downhill before the knock, the silver rolls one.
    x: 0.5
    y: 0.83
ending: Gravity is a Shoot that somebody else pays for.
nudge: The silver has two tiles to go, and you stop on the last Ramp.
board: |
  .4  .4 _  _  _  _ _  _ _  _ _
  .G4 .4 >3 >2 >1 > .S . .s . .
  .4  .4 _  _  _  _ _  _ _  _ _
solution: a2-d2
proved: true
