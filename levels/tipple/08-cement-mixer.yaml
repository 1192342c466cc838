format: 2
replaces: tipple/10-four-scoops
name: Cement Mixer
actions: [tilt]
theme: ember
camera:
  yaw: 0
  pitch: 52
  zoom: 1
nudge: Go right round the compass, and the crowd comes back in a different shape.
ideas: [stir]
board: |
  _ #    .  #     _
  # .S   .  .s    #
  . .G|w .G .Ss|e .S
  . .S|w .  .s|e  .s
  # .Ss  .S .     #
  _ #    .s #     _
solution: E S W N E S
proved: true
