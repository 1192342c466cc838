# Composed by: python -m scripts.design_levels make change-places --actions 6-10 --chromates 2-3 --golds 1 --size 7x5 --seed 0 --layout 0 --mechanic ramp --gold-circles -o drafts
format: 2
replaces: tipple/14-loose-cog
name: Do-Si-Do
actions: [tilt]
theme: meadow
camera:
  yaw: 0
  pitch: 52
  zoom: 1
nudge: Keep one of the pair waiting on a slope, and they will come back the other way round.
ideas: [change-places, hold-on-a-ramp]
board: |
  _ v  v  v  v  _
  . .  .  .  .S <
  _ .s .g .G .  _
solution: N E N W E S W
proved: true
