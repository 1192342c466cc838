format: 2
name: Espalier
theme: meadow
camera:
  yaw: 0
  pitch: 52
  zoom: 1
board: |
  ~F1  .1   .1  _   _ _ _ _ _ _   .1  .1   ~71
  ~LS1 .1   .1  .s1 > . . . < .s1 .1  .1   ~JS1
  .    .    .   _   _ _ . _ _ _   .G  .    .
  _    .    _   _   _ _ . _ _ _   _   .    _
  .    .    .   _   _ _ . _ _ _   .   .    .
  _    .    _   _   _ _ . _ _ _   _   .    _
  _    ^    _   _   _ _ . _ _ _   _   ^    _
  _    ~L1x .1x .1x > . . . < .1x .1x ~J1x _
  _    _    _   _   _ _ . _ _ _   _   _    _
solution: k3-l4 l4:l7 g8-k1 k1:m1 m1-m2 m2:k2 k2:g2 g2-c1 c1:a1 a1-b2 b2:c2 c2:f2 f2-c1 c1:a1
proved: true
nudge: The first Circle that you fill has to be emptied again, to let you through to the other side.
ideas:
  - step-aside
  - move-along
  - bent-line
