format: 2
name: Selwin's Guarded Pavilion
theme: quantum
camera:
  yaw: 10
  pitch: 52
  zoom: 1
nudge: There is one good place to be struck from, and more than one Chromate that needs it.
ideas: [reload]
board: |
  _ .s  .s   .S . .   .   _
  . .|n .S|n .  . .|n .|n .
  . .|s .|s  .G . .|s .|s .
  _ .   .    .  . .   .   _
solution: d3-a2 a2:b2 b2-g1 g1:e1 e1-d4 d4:d3 d3-f1 f1:e1
proved: true
