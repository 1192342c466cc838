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
  _  _  _  #4  _   #4  _  _  _
  _  _  #3 .2  .2  .2  #3 _  _
  _  _  .2 .2  .G2 .2  .2 _  _
  _  _  v1 _   #2  _   v1 _  _
  F1 .1 .1 .s1 _   .s1 .1 .1 71
  .1 .1 .1 .1  ~1  .1  .1 .1 .1
  v  _  _  _   _   _   _  _  v
  L  ~  ~  .S  .   .S  ~  ~  J
solution: e3-f5 f5:i5 g8:f8 f8:g8 i8:e8 e8-a7 a8:a5 a5:a7 c8:e8 e8:d8 a8:g8
proved: true
