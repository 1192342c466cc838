format: 2
nudge: The nearest Circle is the wrong one for every Silver Chromate, so let them change partners.
ideas:
  - crossed-paths
name: Kettledrum
theme: temple
camera:
  yaw: 10
  pitch: 54
  zoom: 1
board: |
  .    .   .    .   .
  .s|n .|n .G|n .|n .s|n
  _    .   .S   .   _
  FS   .   .    .   7S
  L    J   .s   L   J
solution: c2-c5 c5:c4 c4:d4 d4-b2 b2:b5 a5-e2 e2:d2 d2:c2 c2:c3 c3-a4 a4:e4 e4-b2 b2:c2
proved: true
