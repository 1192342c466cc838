format: 2
name: Holberry's Twisted Pyramid
theme: ember
camera:
  yaw: 10
  pitch: 52
  zoom: 1
nudge: What worked for one Chromate can work for the next, if it stands in the same place.
ideas: [reload, bent-line]
board: |
  _  _  # .  #  _  _
  _  #  F .  7S #  _
  #  .  . .S .S .  #
  .s .s . .G .  .s .s
  .  .  L .S J  .  .
solution: d4-c4 c4:c2 d2-b4 b4:d4 d4-f3 f3:e3 e3:e5 e5-f4 f4:d4 d4:d3 d2:c2 c2-e4 e4:d4 d4-c5 c5:c2 d2-c4 c4:d4
proved: true
