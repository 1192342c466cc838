format: 2
name: Bobsleigh
theme: glacier
camera:
  yaw: 0
  pitch: 48
  zoom: 1
board: |
  ~Fs <   .s1 >   ~7
  .   ~7  .G1 ~F  .
  .   .   .1  .   .
  .S  ~JS .S1 ~LS .
  ~Ls <   .s1 >   ~J
solution: c2:c3 c3-e1 e1:e4 e4:e1 a2:b2 b3-e1 e1:e5 b5:e5 e1:e5 b5:d5 e2:d2 d3-e1 e1:e3
proved: true
nudge: Stack them up the side, so that one fast lap sends only the front one over the top.
ideas:
  - missing-link
  - reload
  - hold-on-a-ramp
