format: 2
replaces: scholar/09-gingham
name: Bridging Loan
theme: quantum
camera:
  yaw: 0
  pitch: 52
  zoom: 1
nudge: The bottom row can carry a strike from end to end, once its gap is filled and its Circle refilled.
ideas: [missing-link, undisturbed]
board: |
  .  .  . .   .   .s .
  .  .  . .   .G  .S .
  .  .  . .S  .S  .s .
  .s .S . .Ss .Ss .  .
solution: e2-g4 g4:f4 f4:f3 f3-d1 d1:d2 d2-c3 c3:d3 d3-g4 g4:f4
proved: true
