format: 2
name: Larkcroft's Divided Diamond
actions: [tilt]
theme: neon
camera:
  yaw: 0
  pitch: 52
  zoom: 1
nudge: A tie can stop a Chromate where nothing else would.
ideas: [dead-heat, against-the-tilt]
board: |
  _  _   .   .S .S .    _    _
  _  .   .   .  .  .    .g   _
  .  .|n .|n .  .s .s|n .s|n .s
  .S .   .   .  .  .    .    .S
  L  .   .   .  .  .    .    J
  _  .   .   .  .  .    .    _
  _  _   L   .  .G J    _    _
solution: S N S W N W S E S S N E
proved: true
