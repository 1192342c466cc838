format: 2
name: Walsmith's Crooked Ring
theme: meadow
camera:
  yaw: 0
  pitch: 60
  zoom: 1
nudge: There is one good place to be struck from, and more than one Chromate that needs it.
ideas: [reload, cradle]
board: |
  .1  .1 >  .  <  .S1 .1
  .s1 .1 >  .  <  .S1 .s1
  .1  .1 #1 #  #1 .S1 .1
  .1  .1 >  .  <  .S1 .1
  L1  .1 >  .s <  .1  JG1
solution: g5:b5 a1:c1 d1:d2 d2:e2 d2-f1 f1:f2 f2-g3 g3:g5 g5:c5 d5-f1 f1:f2 f2:f3 f3-g4 g4:g5
proved: true
