format: 2
name: Woodholme's Private Cross
theme: quantum
camera:
  yaw: 10
  pitch: 52
  zoom: 1
nudge: Your last strike has two jobs to do.
ideas: [strike-and-stay]
board: |
  _ . .G|w . .|e  .  _
  . . .|w  . .g|e .S .s
  . . .|w  . .|e  .  .
  _ . .|w  . .|e  .  _
solution: c1-c2 c2:e2
proved: true
