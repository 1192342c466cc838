format: 2
name: Hammer and Tongs
theme: ember
camera:
  yaw: -10
  pitch: 54
  zoom: 1
board: |
  . .  ~s  .   .s .   ~s  . .
  ~ ~G ~|n ~|n ~S ~|n ~|n ~ ~G
  _ _  #   .S  .  .S  #   _ _
  _ _  _   .   .  .   _   _ _
  _ _  _   .   .  .   _   _ _
solution: i2:h2 a2-b2 f2-f5 f5:f4 f4-d5 d5:d4 d4-h2 h2:g2 g2-e4 e4:e3 e3-f2 a2:b2 b2-a1 i2-h1 h1:g1 f1-e4 e4:e3 e3-h1 a1:c1 c1-b1 i1-f1 f1:e1 a1:a2 e1-f2 a2:b2 b2-e4 e4:e3
proved: true
nudge: On ice, one of you strikes while the other waits just beyond the Circle.
ideas:
  - catcher
  - reload
  - move-along
