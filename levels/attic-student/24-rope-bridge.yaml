format: 2
name: Rope Bridge
theme: glacier
camera:
  yaw: 0
  pitch: 60
  zoom: 1
board: |
  .   .g   .   _  .   .     .
  ^   ^    ^   _  ^   .     .
  .1  .1   .1  _  .1  .G1|e ~71
  .1  .1|w .S1 .1 .S1 .1|e  .1
  ~L1 .1|w .s1 _  .1  .1    .1
  .   .    v   _  v   v     v
  .   .    .   _  .   .     .
solution: f3-e2 e1:e3 e3-e4 e4:d4 d4-b2 b1:b3 b3:a3 a3:a4 a5-b2
proved: true
nudge: Knock it past its Circle into the corner, where you can reach it from the outside.
ideas:
  - through-the-fence
