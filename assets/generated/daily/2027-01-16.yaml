format: 2
name: Fairhill's Divided Shield
actions: [tilt]
theme: meadow
camera:
  yaw: 0
  pitch: 52
  zoom: 1
nudge: A tie can stop a Chromate where nothing else would.
ideas: [dead-heat, tilt-again]
board: |
  ~F .G .   .  .g  .  ~7
  .  .  .   .  .   .  .s
  .  .  .   .  .   .  .s
  .  .  .|e .  .|w .  .s
  _  .S .|e .  .|w .S _
  _  _  .|e .S .|w _  _
  _  _  _   .  _   _  _
solution: W N W E N N N E
proved: true
