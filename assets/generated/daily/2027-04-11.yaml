format: 2
name: Redshaw's Crooked Cross
theme: ember
camera:
  yaw: 0
  pitch: 52
  zoom: 1
nudge: The Circle that is filled may be the only one that the other Chromate can reach.
ideas: [move-along]
board: |
  #  .   .   .   .   .   .   #
  .s .|s .|s .|s .|s .|s .|s .
  .s .   .   .   .   .   .   .
  .s .   .   .   .   .S  .   .
  .  .   .   .S  .G  .S  .   .
  #  L   .   .   .   .   J   #
solution: e5-h4 h4:g4 g4-f3 f3:f4 f4-g5 g5:e5 e5-g3 g3:g6 g6:d6 d6:d4 d3:c3 c3-a5 a5:a4 a4-f6 f6:c6 c6-h4 h4:f4 f4:d4 d4:d3 d3:c3
proved: true
