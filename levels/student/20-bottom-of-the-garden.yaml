format: 2
name: Bottom of the Garden
theme: meadow
camera:
  yaw: 0
  pitch: 52
  zoom: 1
board: |
  .1 .1 .1 .1 .1 .G1 .s1
  .1 .1 .1 .1 .1 .1  .s1
  .1 .1 #1 _  #1 .1  .1
  .1 .1 _  _  _  .1  .1
  .1 .1 #1 _  #1 .S1 .1
  ~1 ~1 ~  .  ~  ~S1 ~1
  L1 ~1 >  .  <  ~1  J1
solution: f1:f3 f4-a1 a1:a7 d7-f3 f3:f4 f4-a2 a2:a7
proved: true
nudge: The same long slide serves for both, with a slightly shorter run the second time.
ideas:
  - reload
