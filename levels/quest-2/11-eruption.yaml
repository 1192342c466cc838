format: 1
name: Eruption
theme: ember
camera:
  yaw: -10
  pitch: 52
  zoom: 1
intro: The mountain accelerated. Two rivers of fire came down, one on either side, and there was no time to agree on a direction.
ending: When the smoke cleared, Iris was on the far side of a chasm a mile wide.
board: |
  _   _   _  #4 _  #4 _  _   _
  _   _   #3 .2 .2 .2 #3 _   _
  _   _   .2 .2 .2 .2 .2 _   _
  _   _   v1 _  #2 _  v1 _   _
  F1  .1  .1 .1 _  .1 .1 .1  71
  .S1 .s1 .1 .1 ~1 .1 .1 .s1 .S1
  v   _   _  _  _  _  _  _   v
  L   ~   ~  .  .G .  ~  ~   J
solution: e8:i8 i8-g3 g3:g4 g5:i5 f8:b8 a8-c3 c3:c4 c5-d6 d6:e6 f6:e6
proved: true
