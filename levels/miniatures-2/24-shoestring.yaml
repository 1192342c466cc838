# Composed by: python -m scripts.design_levels make knot+step-aside --actions 8-11 --chromates 4-6 --size 7x7 --seed dc --layout 4 -o drafts
format: 2
replaces: miniatures-2/09-plughole
name: Shoestring
theme: neon
camera:
  yaw: -10
  pitch: 54
  zoom: 1
nudge: Whoever closes the loop is thrown out of it sideways, and that need not be you.
ideas: [knot, step-aside, second-blow]
board: |
  _  .s  .  .G _
  #  .   .  .  #
  FS .   .  .  .
  Lx .   7s .  .
  #  LSs JS .  #
  _  .   .  .  _
solution: d1-c3 c3:b3 b3:b4 b4-e3 e3:a3 a3-b3 b3:b4 b4:b3
proved: true
