format: 2
name: Elmland's Barred Compass
actions: [tilt]
theme: meadow
camera:
  yaw: 0
  pitch: 52
  zoom: 1
nudge: When two arrive together, one has to give way, and it is always the same one.
ideas: [dead-heat, change-places]
board: |
  _ _   _  _  .S _  _ _   _
  _ .|e .s .g .  .  . .|w _
  . .|e .s .  .  .  . .|w .
  _ .|e .G ~L .  ~J . .|w _
  _ _   _  _  .S _  _ _   _
solution: N E S W N S W S E N W
proved: true
