format: 2
nudge: Send one Silver Chromate down past its Circle so fast that it just creeps over the top of the next Ramp.
ideas:
  - over-the-crest
  - overshoot
  - missing-link
name: Penrose Stairs
theme: temple
camera:
  yaw: -35
  pitch: 48
  zoom: 1
messages:
  - text: Round and round, and somehow never all the way down.
    x: 0.5
    y: 0.17
board: |
  F2  .2 .2  >1 .1 .S1 71
  .2  .2 .2  _  .1 .1  .1
  .2  .2 .2  _  .1 .1  ~1
  v1  _  _   _  _  _   v
  .1  .1 .1  _  .  .   .s
  .S1 .1 .1  _  .  .G  .
  L1  .1 ~s1 >  .  .   J
solution: f6-e1 e1:a1 a5:a1 e1:c1 a1:a7 a7:a2 f1:d1 b1:g1 g1-f1 f1:g1 g1-f7 f7:g7
proved: true
