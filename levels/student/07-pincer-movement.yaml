format: 2
replaces: student/07-ring-road
name: Pincer Movement
theme: ember
camera:
  yaw: 0
  pitch: 52
  zoom: 1
nudge: Free your partner, and it will be on the side that you cannot reach.
ideas: [rescue]
board: |
  _  _ .    .  .  _  _
  _  . .    .  .S .s _
  .  . _    .  _  .  .
  _  . _    .S _  .  _
  .G . .Gsx .  .  .  .
  _  _ .    _  .  _  _
solution: a5:b5 b5:b3 b2:d2 d5:e5 d2:d3 f5:e5
proved: true
