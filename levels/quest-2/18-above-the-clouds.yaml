format: 1
name: Above the Clouds
theme: glacier
camera:
  yaw: 14
  pitch: 52
  zoom: 1
intro: The clouds had set like meringue. They moored the balloon and went up on foot, toward the one empty bit of sky.
ending: It was not quite empty. There was a smudge in it, with a tail.
board: |
  _   _  _   _  _   _   _  _  F3  .3 .3 73
  _   _  _   F2 .2  .2  72 _  .3  .3 .3 .3
  _   _  _   .2 .2  .2  .2 <2 .s3 .3 .3 J3
  F1  .1 .1  71 v1  _   v1 _  _   _  _  _
  .G1 .1 .s1 .1 .1  .1  .1 _  _   _  _  _
  L1  .1 .1  .1 .S1 .S1 J1 _  _   _  _  _
solution: a5-g3 g3:g6 g6-d6 d6:e6 e6:c6 c6:f6 f6:a6 a6-f5 f5:e5 e5-d3 d3:f3
proved: true
