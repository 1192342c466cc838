format: 2
name: Last Orders
actions: [tilt]
theme: temple
camera:
  yaw: 0
  pitch: 52
  zoom: 1
board: |
  .s1 .1 .g .s .s .S .1 .s1
  L1  .1 >  .  .  <  .1 JG1
  #1  .1 >  .S .  <  .1 #1
  _   #1 .  .  .S .  #1 _
  _   _  #  .  .  #  _  _
  _   _  #  .  .  #  _  _
  _   .1 >  .S .  <  .1 _
solution: N S N W S S S N W S S N E S S S N W S N
proved: true
nudge: The only way up to the two high seats is to keep pushing down.
ideas:
  - against-the-tilt
  - tilt-again
  - safe-harbour
