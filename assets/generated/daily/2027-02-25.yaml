format: 2
name: Mildale's Winding Cog
theme: ember
camera:
  yaw: 0
  pitch: 52
  zoom: 1
nudge: What does a Corner do to a strike that only passes through?
ideas: [bent-line]
board: |
  _ .  _  _  .s _
  . .  7  F  .S .
  _ .  .  .S .s _
  _ .G .S .S .  _
  . .  Js Ls .S .
  _ .  _  _  .  _
solution: b4-b3 b3:c3 c3-c2 c2:c3 c3-d2 d2:d3 d3:d4 d4-e5 e5:e4
proved: true
