format: 1
name: Hairpins
theme: ember
camera:
  yaw: -14
  pitch: 52
  zoom: 1
intro: The road up Mount Calculus turns by smaller and smaller amounts, infinitely often. Pippin decided to approximate.
ending: At the limit, it began to snow.
board: |
  _  _  _   #3 _  #4 _  #3 _
  _  _  #2  .2 .2 .2 .2 .2 72
  _  #1 _   .2 .2 .2 .2 .2 J2
  _  _  _   v1 _  _  v1 _  _
  F1 .1 .s1 .1 .1 .1 .1 .1 71
  L1 .1 .s1 .1 .1 .1 .1 .1 J1
  _  v  _   _  _  _  _  v  _
  _  L  .S  .G .g .  .S J  _
solution: d8:f8 f8:d8 d8:g8 g8:c8 c8-c6 c6:i6 i5-h5 h5:d5 d5-e8
proved: true
