format: 2
name: Fairdon's Giddy Diamond
actions: [tilt]
theme: glacier
camera:
  yaw: 0
  pitch: 52
  zoom: 1
nudge: A tie can stop a Chromate where nothing else would.
ideas: [dead-heat, tilt-again]
board: |
  _  _ .  ~7 .  .   _  _
  _  . .  .  .S .   .s _
  .1 > .  .S .  .|s <  .1
  .1 > .G .s .  .   .s .1
  .1 > .  .S .  .|n <  .1
  _  . .  .  .S .   .s _
  _  _ .  ~J .  .   _  _
solution: S E N E E N W N E N E E E
proved: true
