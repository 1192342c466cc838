# Composed by: python -m scripts.design_levels make lift --actions 4-7 --chromates 3-5 --size 7x6 --seed dc --layout 7 -o drafts
format: 2
replaces: miniatures-2/24-signet-ring
name: Bucket Chain
theme: neon
camera:
  yaw: 15
  pitch: 54
  zoom: 1
nudge: Leave the prop where it is until it has passed your strikes up the slope.
ideas: [lift, missing-link]
board: |
  _  FG  7   _
  .  .   .   .
  .s .S  .   .
  .  ^S  .   .
  .1 .S1 .s1 .1
  _  L1  J1  _
solution: b1:b2 b2-b1 b1:b2 b2-d3 d3:c3 c3:c1 b2:b4
proved: true
