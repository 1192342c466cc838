format: 2
name: Penhurst's Giddy Clover
theme: glacier
camera:
  yaw: 10
  pitch: 52
  zoom: 1
nudge: The Circle that is filled may be the only one that the other Chromate can reach.
ideas: [move-along]
board: |
  . .G . _ _  .   ~F .
  _ .  . . .S .Ss .s _
  . ~J . _ _  .   .  .
solution: b1-b2 b2:d2 d2-c2 c2:d2
proved: true
