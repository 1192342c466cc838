format: 2
name: Kirkward's Rounded Ballroom
actions: [tilt]
theme: glacier
camera:
  yaw: 0
  pitch: 52
  zoom: 1
nudge: Look for a place where one is stopped and its neighbour is not.
ideas: [split-a-pair]
board: |
  .|e 7  .  .  .S F  .|w
  .   .  .  .  .  .  .
  .S  .  .  .G .  .  .
  .s  .s .s .g .  .S .
solution: E N W S W
proved: true
