format: 2
name: Fengate's Barred Forum
actions: [tilt]
theme: temple
camera:
  yaw: 0
  pitch: 52
  zoom: 1
nudge: When two arrive together, one has to give way, and it is always the same one.
ideas: [dead-heat, tilt-again]
board: |
  _  .S .   .G   .   .S _
  .s .  .|n .S|n .|n .  .s
  L  .  .   .S   .   .  J
  _  _  .   .    .g  _  _
  _  _  .s  .    .s  _  _
solution: E S W S E S S S N S S
proved: true
