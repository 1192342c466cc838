format: 2
name: Granborne's Devious Octagon
actions: [tilt]
theme: temple
camera:
  yaw: 0
  pitch: 52
  zoom: 1
nudge: A tie can stop a Chromate where nothing else would.
ideas: [dead-heat, musical-chairs]
board: |
  #1  .s1 .s .s . .  .1 #1
  Fg1 .S1 .  .  . .G .1 71
  .1  .1  >  .  . <  .1 .S1
  .1  .1  >  .  . <  .1 .S1
  #1  .1  >  .  . <  .1 #1
solution: N S E N W S W N E S W N
proved: true
