format: 2
name: Langshaw's Winding Cloister
actions: [tilt]
theme: meadow
camera:
  yaw: 0
  pitch: 52
  zoom: 1
nudge: Look for a place where one is stopped and its neighbour is not.
ideas: [split-a-pair]
board: |
  .1  .S1 .1 .1 .1
  .G1 FS  .S 7  .1
  .1  .S  #  .  .1
  .1  .   .s .  .1
  .s1 >   .s <  .s1
solution: N S E N S W N W S E S W S
proved: true
