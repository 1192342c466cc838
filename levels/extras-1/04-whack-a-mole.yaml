format: 1
name: Whack-a-Mole
theme: meadow
camera:
  yaw: 10
  pitch: 52
  zoom: 1
messages:
  - text: You can act only where you can come up for air.
    x: 0.5
    y: 0.17
board: |
  F  .x .  .  .x  .  .  .x 7
  .x .  .  .  .x  .  .  .  .x
  .x .x .x .x .   .x .x .x .x
  .x .  .  .  .x  .  .G .g .x
  L  .x .  .  .Sx .s .  .x J
solution: g4-h4 h4:f4 d4-c5 c5:d5 d5-b4 b4:d4 f4:g4
proved: true
