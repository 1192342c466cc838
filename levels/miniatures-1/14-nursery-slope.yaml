# Composed by: python -m scripts.design_levels make free-fall --actions 4-7 --chromates 3-4 --shape '_ _ _ .1 _ _ _ / _ _ _ v _ _ _ / . . . ~ . . . / . . . . . . . / _ _ . ~ . _ _ / _ _ _ . _ _ _ / ' --seed dc --layout 3 -o drafts
format: 2
replaces: miniatures-1/23-dont-look-down
name: Nursery Slope
theme: glacier
camera:
  yaw: 15
  pitch: 54
  zoom: 1
nudge: Every Shoot is too strong for the Circle on the ice, but a slope can give a gentler push.
ideas: [free-fall]
board: |
  _ _ _  .1 _  _  _
  _ _ _  v  _  _  _
  . . .S ~  .s .  .
  . . .  .  .S .G .
  _ _ .  ~s .  _  _
  _ _ _  .  _  _  _
solution: f4:g4 g4:f4 f4-d2 d3-a3 a3:b3
proved: true
