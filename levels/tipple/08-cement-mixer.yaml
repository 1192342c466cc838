# Composed by: python -m scripts.design_levels make stir --actions 6-9 --chromates 4-5 --golds 1 --shape '_ . _ _ / _ . . . / . . . _ / _ _ . _ / ' --seed 0 --layout 2 --gold-circles -o drafts
format: 2
replaces: tipple/10-four-scoops
name: Cement Mixer
actions: [tilt]
theme: ember
camera:
  yaw: 0
  pitch: 55
  zoom: 1
nudge: Keep going round the compass, and the crowd comes back in a different order each time.
ideas: [stir]
board: |
  _  .G  _  _
  _  .Ss .s .Ss
  .g .   .S _
  _  _   .S _
solution: W S E N W S E N W
proved: true
