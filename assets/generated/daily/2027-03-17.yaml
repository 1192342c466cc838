format: 2
name: Yarbury's Dizzy Octagon
actions: [tilt]
theme: temple
camera:
  yaw: 0
  pitch: 52
  zoom: 1
nudge: A Chromate can rest on a slope, if it has something to lean on.
ideas: [hold-on-a-ramp]
board: |
  # ~F .   .  .   .S #
  . .  .1  .1 .1  >  .
  . <  .G1 .1 .1  >  .s
  . <  .1  .1 .1  >  .s
  . <  .1  .1 .g1 .  .
  # .S .   .  .   ~J #
solution: E E N W S W N S E
proved: true
