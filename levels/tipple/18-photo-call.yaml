# Composed by: python -m scripts.design_levels make instant --actions 5-9 --chromates 3-5 --golds 1 --play tilt --shape '~F1 ~1 ~1 ~1 ~71 / v _ _ _ v / . . . . . / . . # . . / ' --seed 0 --layout 2 -o drafts
format: 2
replaces: tipple/20-spirit-level
name: Photo Call
actions: [tilt]
theme: neon
camera:
  yaw: 0
  pitch: 55
  zoom: 1
nudge: 'Send them up both sides of the arch: they only have to be in place as they meet.'
ideas: [instant]
board: |
  ~F1 ~S1 ~g1 ~s1 ~7s1
  v   _   _   _   v
  .G  .   .   .   .
  .   .   #   .S  .
solution: N S N W E N
proved: true
