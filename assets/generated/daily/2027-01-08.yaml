format: 2
name: Redhurst's Guarded Octagon
theme: glacier
camera:
  yaw: 10
  pitch: 52
  zoom: 1
nudge: Are you sure which Chromate belongs to which Circle?
ideas: [crossed-paths]
board: |
  _ .   .  .G .  .s   _
  . .|n .S .  .  .g|n .
  . .   .  .  .S .    .
  _ .s  .  .  .  .    _
solution: d1-g3 g3:f3 f3:e3 e3-a2 a2:b2 b2-c1 c1:c2 c2-e4 e4:d4 d4:d3 d3-b1 b1:c1 c1:d1 d1-f2
proved: true
