format: 2
replaces: student/12-raise-a-glass
name: Top-Up
theme: temple
camera:
  yaw: 10
  pitch: 56
  zoom: 1
nudge: Leave one waiting on the slope, and it will drop into place when the first has gone.
ideas: [hold-on-a-ramp, reload]
board: |
  .s .s .S  .  .   .  .   . .
  _  _  ^   _  _   _  ^   _ _
  _  _  LS1 .1 .1  .1 J1x _ _
  _  _  _   .1 .1  .1 _   _ _
  _  _  _   _  .1  _  _   _ _
  _  _  _   .1 .G1 .1 _   _ _
solution: e6:e4 e3:d3 d3:f3 g1:d1 d1-e1 e1:d1
proved: true
