# Composed by: python -m scripts.design_levels make hold-on-a-ramp --actions 5-9 --chromates 3-5 --golds 1 --play tilt --shape '_ _ .1 _ _ / _ _ v _ _ / . . . . . / . . . . . / _ . # . _ / ' --seed 0 --layout 12 -o drafts
format: 2
replaces: tipple/15-robot-dance
name: Late Arrival
actions: [tilt]
theme: temple
camera:
  yaw: 0
  pitch: 55
  zoom: 1
nudge: Whoever is still waiting on the slope comes down only after the others have left.
ideas: [hold-on-a-ramp]
board: |
  _  _  .S1 _  _
  _  _  vS  _  _
  .  .  .S  .  .Gs
  .S .  .s  .  .g
  _  .s #   .s _
solution: N W S E S
proved: true
