# Composed by: python -m scripts.design_levels make safe-harbour --actions 6-9 --chromates 3-5 --size 7x5 --seed 0 --layout 1 --mechanic ramp -o drafts
format: 2
replaces: tipple/13-thunderbird
name: Snug Berth
actions: [tilt]
theme: glacier
camera:
  yaw: 0
  pitch: 52
  zoom: 1
nudge: Once a Silver is in the nook, another can wedge it there while you sort out the rest.
ideas: [safe-harbour]
board: |
  .  .  .  .    v  .s
  .s .  .S .S|n .  .S|s
  .  .s .  .    .G .
solution: W S E N E S W
proved: true
