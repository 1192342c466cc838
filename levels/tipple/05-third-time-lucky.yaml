# Composed by: python -m scripts.design_levels make tilt-again --actions 3-4 --chromates 2-2 --size 5x5 --seed 1 --layout 8 -o drafts
format: 2
replaces: tipple/04-rabbit-ears
name: Third Time Lucky
actions: [tilt]
theme: quantum
camera:
  yaw: 0
  pitch: 66
  zoom: 1
nudge: One way is nearly all that you need, since the bends undo each push as you give it.
ideas: [tilt-again]
board: |
  F  7  #  .  .
  .  .S .g .  7
  .s .  #  .G .
solution: E N N N
proved: true
