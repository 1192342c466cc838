format: 2
name: Second Wind
mods: [booster]
theme: quantum
camera:
  yaw: -10
  pitch: 54
  zoom: 1
messages:
  - text: A Booster gives a rolling Chromate two more units of momentum.
    x: 0.5
    y: 0.86
nudge: Your run-up is short, but the silver will find more on the way.
board: |
  _  _ _  _ .s
  _  _ _  _ .
  .G . .S B J
solution: a3:b3
proved: true
