format: 2
name: Beldon's Guarded Horseshoe
actions: [tilt]
theme: neon
camera:
  yaw: 0
  pitch: 52
  zoom: 1
nudge: When two arrive together, one has to give way, and it is always the same one.
ideas: [dead-heat, tilt-again]
board: |
  .G .   _    _  _   .   .
  .  .S  _    _  _   .S  .
  .  .   _    _  _   .   .g
  .  .   _    _  _   .   .
  L  .|s .s|s .s .|s .|s J
  _  .   .    .S .   .   _
solution: N W S E W S S E E S
proved: true
