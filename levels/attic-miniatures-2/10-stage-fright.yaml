format: 2
nudge: You cannot get behind the Silver Chromate in the far corner, but the other one can.
ideas:
  - relay
name: Stage Fright
theme: glacier
camera:
  yaw: 14
  pitch: 48
  zoom: 1
board: |
  _  .1  ~FS1 .1  ~7S1 .1  _
  .1 .G1 .1   .s1 .1   .G1 .1
  .  .g  v    v   v    .g  .
  _  .   .    .   .    .   _
solution: b2-c3 f2-c2 c4:c3 c2:d2 d2-e2 c4-a2 e2:e1 e1-f3 a2:b2 b2-b3
proved: true
