format: 2
nudge: Keep the two Silver Chromates touching, and your strike reaches under the Cover where you cannot.
ideas:
  - missing-link
  - move-along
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
  .x .s .  .s .Sx .S .  .  .x
  L  .x .  .  .x  .  .G .x J
solution: g5-h4 h4:g4 g4-h4 h4:g4 g4:f4 f4:g4 h4:f4
proved: true
