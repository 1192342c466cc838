format: 2
name: Hawbridge's Barred Shield
actions: [tilt]
theme: neon
camera:
  yaw: 0
  pitch: 60
  zoom: 1
nudge: While they are together they do the same thing. What could hold just one back?
ideas: [split-a-pair]
board: |
  .1 .1 .1|e .1  .1|w .1 .1
  .1 v  v    .   v    v  .S1
  .1 .  .    .   .    .  .S1
  #1 ~L .    .   .    ~J #1
  _  #  .    ^   .    #  _
  _  _  #1   .s1 #1   _  _
solution: N W N W S W S W N W S S
proved: true
