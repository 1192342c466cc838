format: 2
name: Cranstone's Guarded Hourglass
actions: [tilt]
theme: neon
camera:
  yaw: 0
  pitch: 52
  zoom: 1
nudge: A Chromate can rest on a slope, if it has something to lean on.
ideas: [hold-on-a-ramp, split-a-pair]
board: |
  .S1 .1  .1  #1 .1  .1  .1
  .s1 .s1 .s1 .1 .1  .1  .1
  _   .1  >   .G <   .1  _
  _   _   .|e .  .|w _   _
  _   .1  .|e .  .|w .S1 _
  .1  .S1 .|e .  .|w .1  .1
  #1  .S1 >   .  <   .1  #1
solution: S E N N E S E N N W N E S W
proved: true
