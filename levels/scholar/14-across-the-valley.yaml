format: 2
name: Across the Valley
theme: quantum
camera:
  yaw: 0
  pitch: 48
  zoom: 1
board: |
  .1   .1  _  _ _ _ _  .1  .1
  .1   ~1  _  _ _ _ _  ~G1 .1
  .S1  ~1  _  _ _ _ _  ~1  .g1
  ~s1x .1x _  _ _ _ _  .1x ~1x
  ~Ss1 .1  #1 _ _ _ #1 .1  ~1
  ~1   .S1 >  . . . <  .1  ~1
  #1   .1  >  . . . <  .1  #1
solution: h2:h3 h5-h6 h6:e6 d6-b7 b7:b5 b1:a1 a1:a2 a2-b1 b1:b3 b6:f6 i6:i5 i2-i3
proved: true
nudge: Wedge the Chromate at the bottom first, so that the one above has something firm to stop against.
ideas:
  - backstop
  - tunnel
