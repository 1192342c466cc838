format: 2
name: Aldgrove's Barred Spectacles
actions: [tilt]
theme: temple
camera:
  yaw: 0
  pitch: 52
  zoom: 1
nudge: A Chromate can rest on a slope, if it has something to lean on.
ideas: [hold-on-a-ramp, against-the-tilt]
board: |
  _   .1  > .s|w .S .S < .1 _
  .1  .G1 . .s|w .S .S < .1 71
  .1  _   . .s|w .  .  . _  .1
  .g1 .1  . .s|w .  .  < .1 J1
  _   .1  > .|w  .  .  < .1 _
solution: E S W S E N N E N E S W N W
proved: true
