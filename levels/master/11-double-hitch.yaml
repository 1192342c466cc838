# Composed by: python -m scripts.design_levels make knot+through-the-fence --actions 7-11 --chromates 4-6 --outline 'F 7 . F 7 / L . . . J / . . . . . / _ . . . _ / ' --seed dc --layout 1 -o drafts
format: 2
replaces: master/23-what-goes-up
name: Double Hitch
theme: quantum
camera:
  yaw: 12
  pitch: 54
  zoom: 1
nudge: The curled line turns a strike across its own path, whether a Silver stands at the crossing or you do.
ideas: [knot, crossroads, through-the-fence]
board: |
  . .G .s FS   7S
  . .  .  .S|s JS
  . .g .S .    .
  _ .  .  .s   _
solution: b1-d4 d4:d3 d3-a3 a3:b3 b3-c4 c4:c3 c3:c2 c2:d2 d2-b3
proved: true
