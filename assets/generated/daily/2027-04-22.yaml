format: 2
name: Claygate's Hidden Window
theme: ember
camera:
  yaw: -10
  pitch: 52
  zoom: 1
nudge: Things have to get worse before they get better.
ideas: [wrong-way]
board: |
  .x .s  .   .x
  .  .S  .   .
  _  .   .   _
  .  .   .   .
  _  .Ss .Ss _
  .  .S  .   .
  .x .s  .G  .x
solution: c7:c6 c6:c5 c5-b4 b4:b3 b3:b4 b4-c1 c1:c2 c2:c3
proved: true
