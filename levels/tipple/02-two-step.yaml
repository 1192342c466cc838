# Composed by: python -m scripts.design_levels make tilt-again --actions 3-4 --chromates 2-2 --shape '. . 7 _ _ / . . . . 7 / _ _ . . . / _ _ _ _ . / ' --seed 0 --layout 1 --gold-circles -o drafts
format: 2
replaces: tipple/05-four-poster
name: Two-Step
actions: [tilt]
theme: glacier
camera:
  yaw: 0
  pitch: 55
  zoom: 1
nudge: A bend leaves a Chromate free to go on the way that you have only just tilted.
ideas: [tilt-again]
board: |
  . . 7 _  _
  . . . .  7s
  _ _ . .G .g
  _ _ _ _  .S
solution: N N E E
proved: true
