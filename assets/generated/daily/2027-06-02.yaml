format: 2
name: Ralby's Winding Cloister
actions: [tilt]
theme: glacier
camera:
  yaw: 0
  pitch: 64
  zoom: 1
nudge: You need not be on the same side as the Chromate that you want to move.
ideas: [through-the-fence]
board: |
  F1|e .s1 .1  .1 .1 .1 .1  71|w
  .1|e .1  .G1 .1 .1 .1 .1  .1|w
  .1|e .1  v   .  .  v  .1  .1|w
  .1   .1  .   .  .S .  .1  .1
  .1   .1  #1  _  _  #1 .1  .1
  .1   .1  _   _  _  _  .1  .1
  .1   .1  _   _  _  _  .g1 .1
solution: E S E N E W
proved: true
