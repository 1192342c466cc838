# Composed by: python -m scripts.design_levels make second-blow --actions 4-7 --chromates 3-4 --shape '_ _ . . _ _ / ~F ~ .S .S ~ ~7 / ~L ~ .G . ~ ~J / _ _ .s .s _ _ / ' --seed dc --layout 1 -o drafts
format: 2
replaces: miniatures-1/14-boomerangs
name: Speed Skaters
theme: ember
camera:
  yaw: 10
  pitch: 54
  zoom: 1
nudge: Set out the ring so that one strike goes round more than once, and passes through you on the way.
ideas: [from-behind, second-blow]
board: |
  _  _   .  .   _  _
  ~F ~Ss .g .   ~s ~7
  ~L ~S  .  .Ss ~  ~JG
  _  _   .  .   _  _
solution: f3:e3 e3:e2 e2:c2 c2-f3 f3:c3 c3-c2
proved: true
