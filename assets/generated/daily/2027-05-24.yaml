format: 2
name: Walgrove's Shaded Terrace
theme: glacier
camera:
  yaw: 0
  pitch: 52
  zoom: 1
nudge: Your last strike has two jobs to do.
ideas: [strike-and-stay]
board: |
  _   _  .s . _
  _   _  .S . _
  .sx .  .g . .
  .   .S .  . .
  .   .  .  . .x
  _   .  .  _ _
  _   .G .  _ _
solution: b7:b5 b5-c5 c5:c3 c3-d3 d3:c3
proved: true
