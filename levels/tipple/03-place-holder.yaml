# Composed by: python -m scripts.design_levels make stopper --actions 6-10 --chromates 5-5 --golds 1 --shape '_ .1 .1 .1 .1 _ / _ v #1 #1 v _ / . . . . . . / . . . . . . / ' --seed 0 --layout 0 --no-gold-circles -o drafts
format: 2
replaces: tipple/07-shaken-not-stirred
name: Place Holder
actions: [tilt]
theme: temple
camera:
  yaw: 0
  pitch: 55
  zoom: 1
nudge: The Gold has no Circle, so it can fill the gap between two Silvers that must stay apart.
ideas: [stopper]
board: |
  _  .s1 .1 .S1 .S1 _
  _  v   #1 #1  v   _
  .s .   .s .   .   .
  .s .S  .S .G  .   .
solution: S E S W N W
proved: true
