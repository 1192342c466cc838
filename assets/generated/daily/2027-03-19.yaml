format: 2
name: Granman's Hidden Cog
theme: quantum
camera:
  yaw: 0
  pitch: 52
  zoom: 1
nudge: A Cover stops your hand, not your Chromate.
ideas: [tunnel]
board: |
  _ .   _  _  .  _
  . .   .S .x .s .
  _ .x  .  .  .  _
  _ .   .S .  .x _
  . .Gs .x .  .  .
  _ .   _  _  .  _
solution: b5:b6 b6:b4 b2:a2 a2:b2 b2:c2 c2:c3 c3-e5 e5:d5
proved: true
