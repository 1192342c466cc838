format: 2
name: Oakham's Crooked Yard
theme: meadow
camera:
  yaw: -10
  pitch: 52
  zoom: 1
nudge: The Chromate that you strike need not be the one that moves.
ideas: [cradle]
board: |
  .  .G .g .  #  _  _  _
  Ls .S .S .s .S .s .G 7
  _  _  _  #  .  .g .  .
solution: b1:a1 a1:a2 a2-c2 g2:f2 c2-b2 f2:f3 b2:c2 c2:c1
proved: true
