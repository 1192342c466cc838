# Composed by: python -m scripts.design_levels make knot --actions 7-11 --chromates 4-6 --outline 'F 7 . F 7 / L . . . J / . . . . . / _ . . . _ / ' --seed dc --layout 2 -o drafts
format: 2
replaces: master/08-side-tunnels
name: Tie-Break
theme: meadow
camera:
  yaw: -12
  pitch: 54
  zoom: 1
nudge: You have no run-up behind the last Silver, but a strike can come round the loop and back through you.
ideas: [knot, golden-link]
board: |
  FG 7S .  FG 7
  LS .  .  .s JS
  .x .  .g .S .s
  _  .  .  .  _
solution: d1-b3 b3:c3 c3-d4 d4:d1 e1-b3 b3:b2 b2-c3
proved: true
