format: 2
replaces: extras-1/19-ratchet
name: Scenic Route
theme: temple
camera:
  yaw: 10
  pitch: 52
  zoom: 1
messages:
  - text: Down is free. Up is extra.
    x: 0.5
    y: 0.17
nudge: The side that you need to strike from is reached by rolling right round a terrace.
ideas: [long-way-round, wrong-way, clear-the-runway]
board: |
  F3x .s3x .3x >2 .2  .2|e 72  _  _  _    _
  .3x #3   #3  _  .S2 #2   .2  _  _  _    _
  L3  .3   .3  >2 .2  .G2  .2  >1 .1 .1   71
  _   _    _   _  .2  #2   .S2 _  #1 #1   .1x
  _   _    _   _  L2  .2|w .2  >1 .1 .s1x J1x
solution: f3-g2 g2:g3 g3-e4 e4:e3 e3:k3 i5-g3 g3:a3 e1:e4 e5-g5 g5:g1
proved: true
