format: 1
name: The Mine
theme: ember
camera:
  yaw: 16
  pitch: 52
  zoom: 1
intro: The only way into Mount Newton is by the old mass mine. The tunnels are low, and the carts go where the slope tells them.
ending: It was getting warm, and the warmth was coming from below.
board: |
  #2 _   #2  _   _   _    _  _  _
  .2 .2  .2  .2  >1  .1   .1 .1 71
  .2 .2  .2  .2  _   .S1  .1 .1 .1
  _  v1  _   _   _   .s1x .1 .1 J1
  _  .1  _   #1  #1  .1x  _  _  _
  F1 .1  .1x .1x .1  .s1  _  _  _
  .1 .G1 .1  .1  .S1 .1   _  _  _
  L1 .1  .1  .1  .1  J1   _  _  _
solution: b7:d7 d7-b8 b8:f8 f8-b2 b2:e2 f2:f3 f3-c2 c2:h2 h2:g2 f2:f3
proved: true
