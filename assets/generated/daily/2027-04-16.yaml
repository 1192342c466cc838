format: 2
name: Kirkham's Whirling Diamond
theme: temple
camera:
  yaw: 10
  pitch: 52
  zoom: 1
nudge: It takes an odd half unit to run out just before a Slide.
ideas: [stop-on-a-slide]
board: |
  _ _   .s . . .  _   _
  _ ~FG .  . . .S ~7s _
  . .   .  . . .S .   .
  _ .   .  . . .  .   _
  _ _   .  . . .  _   _
solution: b2-g4 g4:g2 g2-h3 h3:g3 g3-e5 e5:e4 e4:c4 b4:b2 c2-d4 d4:d3 d3-f1 f1:e1
proved: true
