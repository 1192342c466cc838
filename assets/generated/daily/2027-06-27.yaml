format: 2
name: Hazelbury's Winding Ring
theme: neon
camera:
  yaw: 14
  pitch: 52
  zoom: 1
nudge: A strike crosses a Chromate for nothing. Is there a gap worth filling?
ideas: [missing-link, reload]
board: |
  .2 .2 .2 .2 .G2 .2 .2 .2 .2
  .2 .2 .2 .2 .2  .2 .2 .2 .2
  #1 v1 _  _  _   _  _  v1 #1
  .1 .1 _  _  _   _  _  .1 .1
  v  F  .S .  .S  .  .S 7  v
  L  .  .  .  .s  .s .s .  J
solution: e1-b6 b6:b5 b5:c5 c5-b5 b5:c5 c5-b5 b5:d5 d5:c5 b5:d5 d5-i4 i4:i6 i6-g5 g5:f5 f5:g5 g5-i4 i4:i5 i6-h5 h5:e5 e5-a4 a4:a6 a6:c6
proved: true
