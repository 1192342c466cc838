format: 1
name: Visiting Hours
theme: ember
camera:
  yaw: -12
  pitch: 52
  zoom: 1
messages:
  - text: Nobody gets in and nobody gets out, but a knock carries.
    x: 0.5
    y: 0.17
board: |
  #1 #1  #1 #1   #1 #1 #1 #1
  F  .   7  _    _  F  .  7
  .s .G* .  .|e  .  .  .G .
  .  .   .  .S|e .S .s .  .
  L  .   J  _    _  L  .  J
solution: g3-h4 h4:f4 b3-c4 f4-g4 c4:d4 d4:c4 c4:c5 b5:a5
proved: true
