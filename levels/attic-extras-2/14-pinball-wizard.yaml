format: 2
nudge: One Silver Chromate can be made to knock the other up the far Ramp.
ideas:
  - relay
name: Pinball Wizard
actions: [shoot]
theme: neon
camera:
  yaw: 0
  pitch: 48
  zoom: 1
messages:
  - text: Shoot only. Keep the ball in play.
    x: 0.5
    y: 0.17
board: |
  _   ~F1 .1 .1 .1  .1 .1 ~71 _
  ~F1 .1  .1 .1 .1  .1 .1 .1  ~71
  ~L1 .s1 .1 .1 .G1 .1 .1 .s1 ~J1
  _   v   _  #1 .1  #1 _  v   _
  _   ~   _  _  _   _  _  ~   _
  _   ~L  ~  .S .   .S ~  ~J  _
solution: e3:g3 h2:h6 g6:h6 h3:e3 b3:b6 d6:c6 b3:c3 d3:d2 d1:c1
proved: true
