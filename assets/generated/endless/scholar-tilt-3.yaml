format: 2
name: Winlow's Barred Clover
actions: [tilt]
theme: temple
camera:
  yaw: 0
  pitch: 52
  zoom: 1
nudge: When two arrive together, one has to give way, and it is always the same one.
ideas: [dead-heat, musical-chairs]
board: |
  .g .   ~7  _  ~F   .   .
  .  .   .S  .  .S   .   .
  .  .   .   .G .    .   .
  _  .   .   .  .s   .   _
  .  .|s .|s .  .s|s .|s .
  .  .   .   .  .    .   .
  .  .   .   _  .    .   .
solution: N W N S E N W N N W N W
proved: true
