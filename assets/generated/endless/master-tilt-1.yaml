format: 2
name: Yargate's Whirling Wreath
actions: [tilt]
theme: quantum
camera:
  yaw: 0
  pitch: 52
  zoom: 1
nudge: A tie can stop a Chromate where nothing else would.
ideas: [dead-heat, tilt-again]
board: |
  _  .|e .  ~7 .g .   _
  .s .s  .s .s .S .G  .
  .  .   .S _  .S .   .
  .  .   .S .  .  .   .
  _  .   .  ~L .  .|w _
solution: N W N E S W E N E S E N W N E N E E E W
proved: true
