format: 2
name: Holbridge's Sloping Terrace
actions: [tilt]
theme: meadow
camera:
  yaw: 0
  pitch: 52
  zoom: 1
nudge: Going round in a circle can get you somewhere.
ideas: [stir, split-a-pair]
board: |
  .1|e .s1 .s .s .G .S . .1  .1|w
  .1|e .1  >  .  .  .  < .1  .1|w
  .1|e .1  >  .  #  .  < .S1 .1|w
  .1|e .1  >  .  .  .  < .1  .1|w
  .1|e .1  .  .  .  .S . .1  .1|w
solution: W S E N W S E N W
proved: true
