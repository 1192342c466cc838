format: 2
name: Dropped Aitch
theme: glacier
camera:
  yaw: 0
  pitch: 48
  zoom: 1
board: |
  .3  .3 _  _   _  _  .3 .3
  ~2  v2 _  _   _  _  v2 ~2
  ~G2 ~2 _  _   _  _  ~2 ~G2
  ~1  v1 .1 .1  .1 .1 v1 ~1
  .1  ~1 .1 .S1 .1 .1 ~1 .1
  v   v  _  _   _  _  v  v
  .   .  _  _   _  _  .  .
  .   .s _  _   _  _  .  .
solution: a3-a5 h3-g5 g5:e5 a5-b7 b7:b6 e5-b5 b7:b6 b8:a8 b7-b4
proved: true
nudge: Get it up the stairs first, and then come down them close behind it.
ideas:
  - hold-on-a-ramp
  - over-the-crest
  - follow
