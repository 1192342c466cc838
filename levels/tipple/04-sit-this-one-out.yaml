# Composed by: python -m scripts.design_levels make hold-on-a-ramp --actions 5-8 --chromates 3-5 --golds 1 --size 7x5 --play tilt --seed 2 --layout 0 -o drafts
format: 2
replaces: tipple/02-gentle-nudge
name: Sit This One Out
actions: [tilt]
theme: meadow
camera:
  yaw: 0
  pitch: 52
  zoom: 1
nudge: A Chromate that is pushed up a slope can miss a Tilt, and come down when its prop has gone.
ideas: [hold-on-a-ramp]
board: |
  . .S .  .  .g <
  . .  .S .G .S .
  > .  .  .s .  .s
solution: S E N E S
proved: true
