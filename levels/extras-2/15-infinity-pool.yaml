# Composed by: python -m scripts.design_levels make from-behind --actions 4-6 --chromates 3-4 --golds 1 --shape '~F ~ ~7 _ _ / ~ _ . _ _ / ~L . . . ~7 / _ _ . _ ~ / _ _ ~L ~ ~J / ' --seed 0 --layout 6 --mechanic fence -o drafts
format: 2
replaces: extras-2/05-catch-yourself
camera:
  yaw: 0
  pitch: 55
  zoom: 1
nudge: Set out the Silver Chromates so that one knock goes round both loops and comes back to you.
ideas: [from-behind, second-blow]
name: Infinity Pool
theme: quantum
messages:
  - text: What goes around comes around, and hits you from behind.
    x: 0.5
    y: 0.17
board: |
  ~F ~|e ~7s _  _
  ~  _   .S  _  _
  ~L .S  .   .  ~7G
  _  _   .g  _  ~
  _  _   ~LS ~s ~J
solution: e3:c3 c3:d3 d5-a3 a3:e3
proved: true
