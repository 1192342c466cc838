format: 2
name: Garstead's Twisted Stage
actions: [tilt]
theme: glacier
camera:
  yaw: 0
  pitch: 52
  zoom: 1
nudge: A Ramp is one more place to keep a Chromate until you want it.
ideas: [hold-on-a-ramp]
board: |
  .1   .1   .1   .1 .1   .1   .1
  .1|n .1|n .1|n .1 .1|n .1|n .1|n
  v    F    .    .S .    7    v
  .    .S   .    #  .    .    .
  .g   .    .    .G .s   .s   .
solution: N W N E N W W S
proved: true
