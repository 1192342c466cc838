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
  _  _   _  _  F3 ~3  .s3  73
  _  _   _  _  .3 .S3 .3|e J3
  _  _   _  _  _  v2  _    _
  _  _   F2 .2 .2 .2  .2   _
  _  _   .2 .2 .2 .2  J2   _
  _  _   _  v1 _  _   _    _
  F1 .G1 .1 .1 .1 71  _    _
  .1 .1  .1 .1 .1 J1  _    _
solution: b7-f5 f5:f3 f4-e2 e2:e1 e1:f1 g1:f1 e2:g2
proved: true
