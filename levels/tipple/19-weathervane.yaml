format: 2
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
nudge: The bottom of the board is a way to the top, if you keep on pushing down.
ideas:
  - against-the-tilt
  - bent-line
  - tilt-again
