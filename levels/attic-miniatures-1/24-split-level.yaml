format: 2
nudge: One Silver Chromate is out of reach until the other is parked beside it to carry the strike.
ideas:
  - missing-link
  - cradle
name: Split Level
theme: glacier
camera:
  yaw: 14
  pitch: 48
  zoom: 1
board: |
  ~F .s _   _  _   .s ~7
  .  <  .S1 .1 .S1 >  .
  .  .  .   .G .   .  .
  .  .  _   _  _   .  .
solution: d3-g2 g2:f2 g2:e2 e2-a4 a4:a3 a3-a2 a2:c2 c2-g4 g4:g3
proved: true
