format: 2
name: Hawshaw's Veiled Diamond
theme: temple
camera:
  yaw: 14
  pitch: 52
  zoom: 1
nudge: A Cover stops your hand, not your Chromate.
ideas: [tunnel]
board: |
  _ _  .  .1   . _  _
  _ .G .  .1x  . .  _
  . .  <  .1x  > .  .
  # .S <  .S1x > .  #
  . .s .S .s   . .s .
  _ .  .  .    . .  _
  _ _  .  .    . _  _
solution: b2-a3 a3:c3 g3-a5 a5:b5 b5-g3 g3:e3 a3-b2 b2:b3 b3-b4 b4:c4 b4-a3 a3:c3 g3-f2 f2:f3
proved: true
