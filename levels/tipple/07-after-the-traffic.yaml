# Composed by: python -m scripts.design_levels make change-places --actions 6-12 --chromates 3-3 --golds 1 --shape '_ _ .1 .1 .1 _ _ / _ _ v #1 v _ _ / .G .S . . . . . / _ . . _ . . _ / ' --pin a3,b3 --seed 0 --layout 1 --gold-circles -o drafts
format: 2
replaces: tipple/06-behind-the-rope
name: After the Traffic
actions: [tilt]
theme: neon
camera:
  yaw: 0
  pitch: 55
  zoom: 1
nudge: The Gold is at the wrong end of the queue, so pull the Silvers off the road and let it by.
ideas: [change-places, split-a-pair]
board: |
  _  _  .1 .1 .1 _ _
  _  _  v  #1 v  _ _
  .G .S .S .  .  . .s
  _  .g .s _  .  . _
solution: S E N W S E
proved: true
