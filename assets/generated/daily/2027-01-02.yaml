format: 2
name: Langdon's Crooked Spectacles
actions: [tilt]
theme: meadow
camera:
  yaw: 0
  pitch: 52
  zoom: 1
nudge: Two Chromates can be on the same track at once, from opposite ends.
ideas: [head-on, dead-heat]
board: |
  #1  .1  .1   .1   .1   .1   .1  #1
  F1  .1  .1|n .1|n .1|n .1|n .1  71
  .1  #1  v    .    .    v    #1  .1
  .s1 #1  .    .    .    .    #1  .s1
  .S1 .S1 .    .    .    .    .G1 .1
  #1  .S1 .    .    .    .    .1  #1
solution: N W N N E N N S W N W E
proved: true
