format: 1
name: Pawn Storm
actions: [shoot]
theme: quantum
camera:
  yaw: 0
  pitch: 52
  zoom: 1
messages:
  - text: Four golds, and each one is in the way of the others.
    x: 0.5
    y: 0.17
board: |
  _ F    .  7    _
  F .Gg  .g .Gg  7
  L .G|e .g .G|w J
  _ #    _  #    _
solution: b2:b1 d2:d1 b3:b2 c1:c2 d3:d2 c1:c2
proved: true
