# Composed by: python -m scripts.design_levels make knot+through-the-fence --actions 15-17 --chromates 4-5 --size 7x7 --seed dc --layout 31 -o drafts
format: 2
replaces: master/21-conga-line
name: Sting in the Tail
theme: quantum
camera:
  yaw: -10
  pitch: 54
  zoom: 1
nudge: You cannot walk to the covered Circle, but once the loop is full your own strike can knock you onto it.
ideas: [knot, through-the-fence]
board: |
  _  .  .s .   .G   .gx  _
  .  .  .  .|n .S|n .    7
  .  .  .  .S  .S   Ls|n Js
  .  .  .  .   .    .    .
  .s .S .  .   .    .    .
solution: e1-a2 a2:d2 d2-e5 e5:e4 e4-a2 a2:d2 d2-d5 d5:d4 d4-f2 f2:e2 e2:e4 e5:c5 c5:c3 c3:c2 c2:f2
proved: true
