format: 2
name: Spirit Level
actions: [tilt]
theme: quantum
camera:
  yaw: 0
  pitch: 48
  zoom: 1
board: |
  _  #  .    .S  .    #   _
  .  .  .    ^   .s   .s  .
  .1 .1 .1|e .1  .1|w .1  .1
  .1 .1 .1|e .S1 .1|w .1  .1
  .1 .1 .1|e .1  .1|w .1  .1
  .  .S .    v   .s   .Ss .g
  _  #  .    .G  .    #   _
solution: S E W N W S W N E S E N E S E N E S E N W
proved: true
nudge: Ferry them over the ridge one at a time, and let the early ones shuffle along.
ideas:
  - musical-chairs
  - safe-harbour
  - split-a-pair
