format: 2
name: Eldwell's Divided Butterfly
actions: [tilt]
theme: ember
camera:
  yaw: 0
  pitch: 52
  zoom: 1
nudge: Find a siding where one can wait while the other goes by.
ideas: [change-places, tilt-again]
board: |
  .g .s   7 #1 _  #1 F .s  .
  .  .    . .1 #1 .1 . .   .
  .S .    < .1 .1 .1 > .   .S
  .  .G|w . .1 #1 .1 . .|e .
  .  .    . #1 _  #1 . .   .
solution: N E N S W N E N N
proved: true
