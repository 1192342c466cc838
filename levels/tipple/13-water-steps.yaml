# Composed by: python -m scripts.design_levels make tilt-again --actions 6-10 --chromates 5-5 --golds 1 --shape '.1 .1 71 _ _ _ / .1 .1 v _ _ _ / _ _ . . 7 _ / _ _ . . . . / _ _ _ _ . . / ' --seed 0 --layout 0 --gold-circles -o drafts
format: 2
replaces: tipple/17-rough-crossing
name: Water Steps
actions: [tilt]
theme: meadow
camera:
  yaw: 0
  pitch: 55
  zoom: 1
nudge: Line them up at the top, and the same push will pour them down one step at a time.
ideas: [tilt-again]
board: |
  .1  .G1 7S1 _  _   _
  .S1 .1  v   _  _   _
  _   _   .   .  7s  _
  _   _   .S  .s .   .s
  _   _   _   _  .Sg .s
solution: W S E N E E E
proved: true
