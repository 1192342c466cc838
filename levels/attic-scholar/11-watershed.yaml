format: 2
name: Watershed
theme: temple
camera:
  yaw: 0
  pitch: 48
  zoom: 1
board: |
  ~F .  ~7 .s1 ~F .G ~7
  .  .  .  .S1 .  .  .
  ~s ~S ~  .1  ~  ~S ~s
  .  .  .  .1  .  .  .
  .  .  <  .1  >  .  .
solution: f1-f5 f5:f4 f4:e4 e4:e2 e1-d5 d5:d3 d3-c5 b5:b4 b4:c4 c4:c2
proved: true
nudge: Push each away from its Circle first, so that it has only just enough to creep round the bend.
ideas:
  - stop-on-a-slide
