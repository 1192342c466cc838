format: 1
name: Locked Room Mystery
theme: ember
camera:
  yaw: 18
  pitch: 52
  zoom: 1
messages:
  - text: The silvers are inside, the gold is outside, and there is no door.
    x: 0.5
    y: 0.17
board: |
  F . .   .   .   .   .   . 7
  . . .   .|s .|s .|s .   . .
  . . .|e .s  .S  .   .|w . .
  . . .|e .s  .   .S  .|w . .
  . . .   .|n .|n .|n .   . .
  L . .   .   .G  .   .   . J
solution: e6-f6 f6:f5 f5-h3 h3:g3 g3-f1 f1:f2 f2-i4 i4:g4
proved: true
