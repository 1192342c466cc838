format: 1
name: Rough Crossing
actions: [tilt]
theme: glacier
camera:
  yaw: 0
  pitch: 52
  zoom: 1
board: |
  #   .s .   .  .  .  .   .  #
  .S  J  ^   ^  ^  ^  ^   L  .s
  .1  .1 .S1 .1 .1 .1 .S1 .1 .1
  .Sg 7  v   v  v  v  v   F  .s
  #   .s .   .  .G .  .   .  #
solution: N E E N S E N W W N S W N E S N E
proved: true
