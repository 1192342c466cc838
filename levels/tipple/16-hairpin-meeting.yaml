# Composed by: python -m scripts.design_levels make instant --actions 4-6 --chromates 2-3 --size 6x5 --play tilt --seed 0 --layout 17 -o drafts
format: 2
replaces: tipple/23-sea-legs
name: Hairpin Meeting
actions: [tilt]
theme: glacier
camera:
  yaw: 0
  pitch: 52
  zoom: 1
nudge: The Silver will only stop on the bend if something is coming round it the other way.
ideas: [head-on, instant]
board: |
  .   ~S _ _ . .
  ~Fs ~  ~ . . .
  ~LG ~  ~ . . .
  .   ~  _ _ . .
solution: S N S E W
proved: true
