format: 2
replaces: tipple/10-four-scoops
name: Cement Mixer
actions: [tilt]
theme: ember
camera:
  yaw: 0
  pitch: 52
  zoom: 1
nudge: Keep going round the compass, and the crowd comes back in a different order each time.
ideas: [stir]
board: |
  .  .S  .g    .Ss
  .  .|n .S    .Ss
  .  .   .Ss|s .s
  .G .S  .s    .s
solution: N W S E N W S E
proved: true
