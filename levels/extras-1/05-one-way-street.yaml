format: 1
name: One-Way Street
theme: neon
camera:
  yaw: -10
  pitch: 52
  zoom: 1
messages:
  - text: A Ramp and a Cover make a door that is easy one way, and hard the other.
    x: 0.5
    y: 0.17
board: |
  F1  .1 .1 > ~x . .  7
  .1  .1 .1 _ #  . .  .
  .S1 _  _  _ _  _ .g .Gs
  .1  .1 .1 _ #  . .  .
  L1  .1 .1 > ~x . .  J
solution: h3:h4 h5:f5 c5:a5 a4-a5 a5:a3 a3:a1 a1:d1 f1-g3
proved: true
