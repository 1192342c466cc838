format: 1
name: Sisyphus
theme: ember
camera:
  yaw: -28
  pitch: 52
  zoom: 1
messages:
  - text: One boulder, one hill. One must imagine the gold happy.
    x: 0.5
    y: 0.17
board: |
  _ _   _  F2 .2  .2 72 _  _  _  _
  _ _   _  .2 .s2 .2 >1 .1 .1 .1 71
  _ _   _  L2 .2  J2 _  .1 .1 .1 .1
  _ _   _  _  _   _  _  .1 .1 .1 .1
  F .|w .  .  .   .G <  .1 .1 .1 J1
  . .   .S .  .   .  _  _  _  _  _
  L .   .  .  .   J  _  _  _  _  _
solution: f5-f6 f6:d6 d6:d7 d7:b7 a7-k5 k5:b5 b5:e5 e5:h5 h5-c5 c5:k5
proved: true
