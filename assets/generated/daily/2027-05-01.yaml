format: 2
name: Glenstead's Divided Hourglass
actions: [tilt]
theme: temple
camera:
  yaw: 0
  pitch: 52
  zoom: 1
nudge: A Chromate can rest on a slope, if it has something to lean on.
ideas: [hold-on-a-ramp, against-the-tilt]
board: |
  .1  .1 .1 .S1  .1 .1 .1
  .   .  ~7 v    v  .  .
  _   .g .  .    .  .  _
  _   _  .  .G|w .  _  _
  _   .  .  .    .  .  _
  .s  .  ~J ^    ^  .  .
  .s1 .1 .1 .S1  .1 .1 .1
solution: S W W N S E E W
proved: true
