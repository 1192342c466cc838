format: 2
name: Hazelhurst's Gated Spectacles
actions: [tilt]
theme: quantum
camera:
  yaw: 0
  pitch: 52
  zoom: 1
nudge: A Chromate can rest on a slope, if it has something to lean on.
ideas: [hold-on-a-ramp, change-places]
board: |
  _   .1 .1 .1   .1  .S1 .1 .1 _
  ~F1 .1 .1 .1   .G1 .S1 .1 .1 ~71
  v   #1 .  .|e  .   .|w .  #1 v
  .   .s .s .g|e .   .|w .  .  .
  _   .  .  .|e  .   .|w .  .  _
solution: W E S W N N E E
proved: true
