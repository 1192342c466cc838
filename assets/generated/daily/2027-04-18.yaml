format: 2
name: Rosestone's Barred Pyramid
theme: ember
camera:
  yaw: -10
  pitch: 52
  zoom: 1
nudge: There is one good place to be struck from, and more than one Chromate that needs it.
ideas: [reload, undisturbed]
board: |
  _ _  #  .G   #  _  _
  _ #  .  .    .  #  _
  # .x .  .S   .  .x #
  . .  .S .S   .S .  .
  . .  .  .s|n .s .s .s
solution: d1-e2 e2:e3 e3-c2 c2:c3 c3-b4 b4:c4 c4-a5 a5:b5 b5:a5 a5:c5 c5-d1 d1:d2 d2:e2 e2:e3 e3-b4 b4:c4 c4-b5 b5:c5 c5-e2 e2:e3
proved: true
