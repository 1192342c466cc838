format: 2
nudge: Each Silver Chromate must first be sent away from its Circle, to where a long run-up can reach it.
ideas:
  - wrong-way
  - clear-the-runway
name: Ratchet
theme: temple
camera:
  yaw: -22
  pitch: 52
  zoom: 1
messages:
  - text: Down is free. Up is extra.
    x: 0.5
    y: 0.17
board: |
  F3 .s3 .3 >2 .2  .2|e 72  _  _  _   _
  .3 .3  .3 _  .S2 .2   .2  _  _  _   _
  L3 .3  .3 >2 .2  .G2  .2  >1 .1 .1  71
  _  _   _  _  .2  .2   .S2 _  .1 .1  .1
  _  _   _  _  L2  .2|w .2  >1 .1 .s1 J1
solution: f3-g2 g2:g3 g3-e4 e4:e3 e3:k3 i5:i4 i3:b3 e1:e4 e5-g5 g5:g1
proved: true
