format: 2
replaces: tipple/21-tea-tray
name: Humpback Bridge
actions: [tilt]
theme: temple
camera:
  yaw: 0
  pitch: 59
  zoom: 1
nudge: The Gold has no Circle, so get it to where it can hold a Silver one tile short.
ideas: [stopper, hold-on-a-ramp]
board: |
  .s .s _  _   _  .S .S
  .  .  <  .G1 >  .s .
  .  .  #1 .S1 #1 .S .
  _  .  <  .1  >  .s _
solution: S W N S W N W S W N E
proved: true
