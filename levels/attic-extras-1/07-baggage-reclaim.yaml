format: 1
name: Baggage Reclaim
theme: neon
camera:
  yaw: 14
  pitch: 52
  zoom: 1
messages:
  - text: Anything that is put on the belt comes round to the hall.
    x: 0.5
    y: 0.17
board: |
  ~F ~x ~x  ~x ~x ~x ~x ~x ~7
  ^  _  _   _  _  _  _  _  ~x
  .1 _  #1  _  #  _  #  _  ~x
  .1 .1 .S1 >  .  .G .  .  .
  .1 .1 .1  _  .  .  .  .  .
  L1 .1 .s1 >  .s .  .S .  J
solution: f4:d4 e4-f6 f6:b6 a5:a1 i4:i6 i6:g6 g6-h6 h6:g6
proved: true
