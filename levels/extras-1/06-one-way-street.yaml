format: 2
nudge: You have to go through the doors more than once, and each time it takes a roll.
ideas:
  - tunnel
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
  .G1 _  _  _ _  _ .g .s
  .1  .1 .1 _ #  . .S .
  L1  .1 .1 > ~x . .  J
solution: a3:a1 c1:d1 g1:g3 g3-h1 h1:f1 c1-a5 a5:d5 f5-g3
proved: true
