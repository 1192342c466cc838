# Composed by: python -m scripts.design_levels make stir --actions 23-28 --chromates 7-7 --golds 2 --shape '_ . . _ _ / _ . . . . / . . # . . / . . . . _ / _ _ . . _ / ' --seed 0 --layout 0 --gold-circles -o drafts
format: 2
replaces: tipple/24-one-for-the-road
name: Tumble Dry
actions: [tilt]
theme: quantum
camera:
  yaw: 0
  pitch: 55
  zoom: 1
nudge: Each full turn of the drum moves the Golds along, so keep turning until they come out on top.
ideas: [stir]
board: |
  _  .S .  _   _
  _  .S .  .Sg .g
  .S .  #  .Gs .S
  .s .G .s .   _
  _  _  .  .   _
solution: N W S E N W S E N W S E N W S E N W S E S W N
proved: true
