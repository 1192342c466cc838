format: 2
name: Elmby's Secret Cross
theme: quantum
camera:
  yaw: 0
  pitch: 52
  zoom: 1
nudge: Being finished does not stop a Chromate from being useful.
ideas: [undisturbed]
board: |
  _ .  .    _
  . .  .    .G
  . .  .S   .
  . .x .Ssx .
  . .x .x   .
  . .  .Ss  .s
  _ .  .    _
solution: d2-c1 c1:c2 c2-a6 a6:b6 b6-c1 c1:c2 c2:c3
proved: true
