# Composed by: python -m scripts.design_levels make rebound --actions 4-6 --chromates 2-4 --golds 1 --shape '_ _ _ _ . . _ _ / _ _ _ . . . _ _ / . . .x ~ ~ ~ < <1 / _ _ _ . . . _ _ / _ _ _ _ . . _ _ / ' --seed 0 --layout 59 --gold-circles -o drafts
format: 2
replaces: extras-2/22-penrose-stairs
name: Crossbow
camera:
  yaw: 0
  pitch: 55
  zoom: 1
nudge: What you send up the slope comes back with a little more than you gave it.
ideas: [rebound, roll-back]
theme: temple
messages:
  - text: The bolt needs a harder knock than any run-up can give it.
    x: 0.5
    y: 0.17
board: |
  _  _ _   _ .s .   _ _
  _  _ _   . .S .   _ _
  .s . .Sx ~ ~  ~Ss < <1
  _  _ _   . .  .   _ _
  _  _ _   _ .G .g  _ _
solution: e5:e4 e3-d3 d3:e3 d3-f5
proved: true
