format: 2
nudge: The wires make one ring, so a bead that is home can be sent right round it and back.
ideas:
  - golden-link
  - step-aside
name: Abacus
theme: temple
camera:
  yaw: 0
  pitch: 52
  zoom: 1
messages:
  - text: The beads stay on their wires, but the wires are joined at the ends.
    x: 0.5
    y: 0.17
board: |
  #1  #1 #1 #1  #1 #1 #1 #1 #1
  Fs  .S .  .G* .  .  .  .  7
  .|s _  #  _   #  _  #  _  .|s
  Ls  .  .S .S  .  .G .  .s J
solution: d2:c2 c2:f2 f4-g4 g4:e4 e4:f4 g4:e4 e4:g4 i2:b2 b2:e2 h2:a2 a2:i2
proved: true
