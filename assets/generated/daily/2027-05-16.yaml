format: 2
name: Foxlow's Dizzy Clover
theme: temple
camera:
  yaw: 0
  pitch: 52
  zoom: 1
nudge: What worked for one Chromate can work for the next, if it stands in the same place.
ideas: [reload, stop-on-a-slide]
board: |
  .  .  .  _   ~F .  ~7G
  ~L .  .  .Ss .s .s .
  _  .  .x .x  .x .  _
  _  .  .x .x  .x .  _
  ~F .S .  .   .  .  .
  .  .  .  _   ~L .S ~J
solution: g1-g5 g5:g6 g6:f6 e6-a6 a6:a5 a5:b5 b5-b2 b2:c2 c2-a5 a5:c5 c5-g6 g6:e6 e5-g2 g2:g1 f1:g1 g2:f2 f2:f4 f4-g5 g5:g6 g6:e6 e6-b2 b2:c2 c2-g6 g6:e6
proved: true
