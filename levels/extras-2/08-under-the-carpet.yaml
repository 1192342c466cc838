format: 1
name: Under the Carpet
theme: ember
camera:
  yaw: 12
  pitch: 52
  zoom: 1
messages:
  - text: Whoever stops in the middle will need rescuing.
    x: 0.5
    y: 0.17
board: |
  F  .  .  ~s .  .  7
  .  .x .x .x .x .x .
  .g .x .x .x .x .x .g
  L  .  .G .S .G .  J
solution: c4:b4 e4-c1 a4:c4 c4:e4 e4:c4 a4:g4 a1:a2 g4-g3
proved: true
