# Composed by: python -m scripts.design_levels make from-behind --actions 4-9 --chromates 4-5 --shape '~F1 .1 > . . ~7 / .1 # # . # . / ~L1 .1 > . . ~J / ' --seed dc --layout 7 -o drafts
format: 2
replaces: master/07-back-to-back
name: Chain Drive
theme: temple
camera:
  yaw: 12
  pitch: 54
  zoom: 1
nudge: Space the Silvers round the ring so that one strike runs the whole lap, and be standing at the end of it.
ideas: [from-behind, hold-on-a-ramp, step-aside]
board: |
  ~Fs1 .S1 > .s .s ~7S
  .S1  #   # .  #  .g
  ~L1  .1  > .S .s ~JG
solution: f3:f2 f2-f1 f1:f3 e3:c3 d3:b3 b3-a3 a3:f3
proved: true
