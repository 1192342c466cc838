format: 1
name: Level Crossing
theme: ember
camera:
  yaw: -16
  pitch: 52
  zoom: 1
messages:
  - text: The express leaves as soon as you step off the line. Be in its way.
    x: 0.5
    y: 0.17
board: |
  _ _ _ #1 _  _  _  _
  _ _ _ vS _  _  _  _
  F . . .G .  .S .  7
  . . . ~  ~  .  .  .
  L . . ~  .s .  .s J
  _ _ _ ~L ~  ~  ~7 _
  _ _ _ _  _  _  ~  _
solution: d3:e3 e3:f3 f3:e3 e3-f3 f3:d3 d3:g3 g3:b3
proved: true
