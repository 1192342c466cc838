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
  _   _  _  _  _   _   _   _  F3 .3 .3 73
  _   _  _  F2 .2  .2  72  _  .3 .3 .3 .3
  _   _  _  .2 .2  .2  .S2 <2 .3 .3 .3 J3
  F1  .1 .1 71 v1  _   v1  _  _  _  _  _
  .s1 .1 .1 .1 .G1 .s1 .1  _  _  _  _  _
  L1  .1 .1 .1 .S1 .1  J1  _  _  _  _  _
solution: e5:e3 e2:g2 g2:g6 g6-g3 g3:g6 g6:d6 d6:c6 c6:e6 g6:b6 b6-b5 b5:c5 c5:d5
proved: true
