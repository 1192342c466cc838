format: 2
name: Standale's Curling Compass
actions: [tilt]
theme: temple
camera:
  yaw: 0
  pitch: 52
  zoom: 1
nudge: A tie can stop a Chromate where nothing else would.
ideas: [dead-heat, against-the-tilt]
board: |
  _ _  _  .  _   _    _
  _ .  .  .  .|s .s|s _
  . .S .  .  .   .    ~7
  . .  .S .G .   .    ~J
  _ .  .  .  .|n .s|n _
  _ _  _  .  _   _    _
solution: E E S S E N E
proved: true
