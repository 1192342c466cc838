format: 2
name: Fernwick's Barred Octagon
theme: neon
camera:
  yaw: -14
  pitch: 60
  zoom: 1
nudge: What worked for one Chromate can work for the next, if it stands in the same place.
ideas: [reload, move-along]
board: |
  #1 .1  .1 .1 .1 .1 .1  #1
  .  v   v  .  .  v  v   .s
  .  .|e .  .  .  .  .|w .s
  .  .|e .S .S .S .  .|w .s
  .G ^   ^  .  .  ^  ^   .
  #1 L1  .1 .1 .1 .1 J1  #1
solution: a5-a4 a4:b4 b4-c1 c1:c3 c3-f1 f1:f3 f3:f4 f4:e4 e4-b1 b1:b6 b6-c1 c1:c3 c3:e3 f3-h5 h5:h4 h4-b1 b1:b6 b6:b3 b1:b6 c6-c5 c4:e4 f4-e3 e3:f3
proved: true
