# Composed by: python -m scripts.design_levels make knot --actions 7-11 --chromates 4-6 --outline 'F 7 . F 7 / L . . . J / . . . . . / _ . . . _ / ' --seed dc --layout 6 -o drafts
format: 2
replaces: miniatures-2/15-crab-claws
name: Bootlace
theme: temple
camera:
  yaw: 12
  pitch: 54
  zoom: 1
nudge: You cannot get behind that Silver, but a strike that goes round the loop and back through you can.
ideas: [knot]
board: |
  FS 7s .  .x .
  LS .S .  .x J
  .  .  .S .  .g
  _  .s .G .  _
solution: c4:b4 b4:b3 b3-e3 e3:d3 d3-c2 c2:b2 b2-e3
proved: true
