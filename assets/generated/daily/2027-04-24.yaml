format: 2
name: Eldford's Barred Yard
actions: [tilt]
theme: quantum
camera:
  yaw: 0
  pitch: 52
  zoom: 1
nudge: While they are together they do the same thing. What could hold just one back?
ideas: [split-a-pair]
board: |
  _  .    .    .     _
  .s .s|n .s|n .Gs|n _
  .g .    .    .S    .S
  _  .|s  .S|s .|s   .S
  _  .    .    .     _
solution: W N E S W N W S E S W N W
proved: true
