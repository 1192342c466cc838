# Composed by: python -m scripts.design_levels make instant --actions 4-6 --chromates 2-3 --size 6x5 --play tilt --seed 0 --layout 13 -o drafts
format: 2
replaces: tipple/16-gymkhana
name: Touch and Go
actions: [tilt]
theme: ember
camera:
  yaw: 0
  pitch: 52
  zoom: 1
nudge: Nothing will rest on the icy Circle, but a Chromate is on it as it strikes its neighbour.
ideas: [instant]
board: |
  # ~   .  . ~  #
  . ~s  .  . ~S .
  # ~Lg .G . ~J #
solution: W S W S
proved: true
