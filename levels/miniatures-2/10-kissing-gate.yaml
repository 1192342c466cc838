# Composed by: python -m scripts.design_levels make second-blow --actions 6-10 --chromates 4-5 --shape '_ _ . _ _ / ~F ~ . ~ ~7 / . # . # . / ~L ~ .|e ~ ~J / _ _ . _ _ / ' --seed dc --layout 2 -o drafts
format: 2
replaces: miniatures-2/18-reading-glasses
name: Kissing Gate
theme: neon
camera:
  yaw: -15
  pitch: 54
  zoom: 1
nudge: The Fence stops Chromates but not a strike, which can come right round and use you for the last push.
ideas: [from-behind, second-blow]
board: |
  _   _  .    _ _
  ~F  ~S .s   ~ ~7
  .S  #  .    # .G
  ~Ls ~S .s|e ~ ~JS
  _   _  .s   _ _
solution: e3-e2 e2:c2 c2:c3 c3-c2 c2:d2 e3-e2 e2:b2
proved: true
