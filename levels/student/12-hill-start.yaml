format: 2
name: Hill Start
theme: meadow
camera:
  yaw: 10
  pitch: 52
  zoom: 1
nudge: You can stand on a slope, as long as someone is in the way below you.
ideas: [hold-on-a-ramp]
replaces: student/18-grandstand
board: |
  _  _   _   _  _ .s _
  _  _   _   _  _ .  _
  .1 .s1 .S1 .1 > .S _
  _  _   _   .1 # .  .
  _  _   _   .1 > .  .
  _  _   _   .1 # .  .
  _  _   _   _  _ .G .
  _  _   _   _  _ .  .
solution: f7-e3 e3:d3 d3-f6 f6:f4
proved: true
