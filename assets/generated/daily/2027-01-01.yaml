format: 2
name: Dalway's Private Stage
theme: glacier
camera:
  yaw: 0
  pitch: 52
  zoom: 1
nudge: Things have to get worse before they get better.
ideas: [wrong-way]
board: |
  . .|w .  .  . .  .|e .
  . .   .  .  . .  .   .
  . .Gs .S .S . .s .   .
solution: b3:a3 a3:b3 b3:a3 a3:b3 b3-h3 h3:f3 f3-c3 c3:d3
proved: true
