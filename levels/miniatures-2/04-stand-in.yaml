format: 2
replaces: miniatures-2/10-stage-fright
name: Stand-In
theme: quantum
camera:
  yaw: 12
  pitch: 54
  zoom: 1
nudge: The Chromate on the Circle is standing just where you need to be, and another can take its place later.
ideas: [sacrifice]
board: |
  _ . .   .  . _
  . . .Ss .S . .G
  . . .S  .  . .
  _ . .s  .  . _
solution: f2:e2 e2-c1 c1:c2 c2-f2 f2:e2
proved: true
