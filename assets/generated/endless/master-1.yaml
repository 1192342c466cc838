format: 2
name: Holsmith's Rounded Compass
theme: meadow
camera:
  yaw: -10
  pitch: 52
  zoom: 1
nudge: What worked for one Chromate can work for the next, if it stands in the same place.
ideas: [reload, stop-on-a-slide]
board: |
  _ _   _  .  .  _  _   _
  _ F   7  .  .  F  7   _
  . ~   ~  .  .S ~S ~S  .
  . ~|w ~s .s .s ~  ~|e .
  _ .   .  .  .  .  .   _
  _ _   _  .  .G _  _   _
solution: e6-e1 e1:e2 e2-g5 g5:g4 g4:f4 f4-h3 h3:g3 g3-g4 g4:f4 e4-b3 b3:c3 c3-e1 e1:e2 e2-g4 g4:g3 g2-h3 h3:g3 g3-d1 d1:d2
proved: true
