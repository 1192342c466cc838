format: 2
replaces: novice/08-infield
name: Leg Up
theme: quantum
camera:
  yaw: -10
  pitch: 52
  zoom: 1
nudge: A Gold Chromate can be struck like any other, and taken where it cannot go alone.
ideas: [passenger, through-the-fence]
board: |
  .Gs .S .    .
  .   .  .|w  .x
  .   .g .G|w .gx
  .   .  .x   .
solution: a1:a2 c3-d1 d1:c1 c1:c2 a3:b3
proved: true
