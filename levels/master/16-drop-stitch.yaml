# Composed by: python -m scripts.design_levels make knot+rescue --actions 15-17 --chromates 4-5 --size 7x7 --seed dc --layout 5 -o drafts
format: 2
replaces: master/20-slippery-customers
name: Drop Stitch
theme: temple
camera:
  yaw: 10
  pitch: 54
  zoom: 1
nudge: A strike that curls back into its striker can send a Gold through the Cover, and the room beyond needs one.
ideas: [knot, rescue, burial]
board: |
  .  .  .  .
  FS 7  .G .G
  Ls .S .s .
  #  .x .S #
  .  .  .x .
  .  .  .  .s
solution: c2-d3 d3:c3 c3:d3 d3:b3 d2:d3 d3:b3 b3-c1 c1:c3 c3:a3 a3-b3 b3:b2 b5-a6 a6:b6 b6:b5 b2:a2
proved: true
