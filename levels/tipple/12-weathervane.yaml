format: 1
name: Weathervane
actions: [tilt]
theme: meadow
camera:
  yaw: 0
  pitch: 48
  zoom: 1
board: |
  _  .s _  .1  _  .s _
  .s .  .  .G1 .  .  .s
  .  .  <  .1  >  .  .g
  .  .  .S .   .S .  .
  .  .  .S .   .S .  .
  L  .  .  .   .  .  J
solution: E S E E S S N S S S N
proved: true
