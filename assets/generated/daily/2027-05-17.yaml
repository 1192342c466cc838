format: 2
name: Ashwick's Slippery Compass
theme: quantum
camera:
  yaw: 10
  pitch: 52
  zoom: 1
nudge: Your last strike has two jobs to do.
ideas: [strike-and-stay]
board: |
  _ _ . .s _  _
  . ~ ~ ~S ~G .
  . . . .g .  .
  _ _ . .  _  _
solution: e2-d4 d4:d3
proved: true
