format: 2
name: Goldway's Secret Anvil
theme: temple
camera:
  yaw: 0
  pitch: 52
  zoom: 1
nudge: What worked for one Chromate can work for the next, if it stands in the same place.
ideas: [reload, clear-the-runway]
board: |
  . . .  .  .  .  . .
  . . .s .s .s .  . .
  _ # .  .  .S .S # _
  _ _ .  .S .S .G _ _
  _ _ L  .x .x J  _ _
solution: f4-f5 f5:f4 f4:f3 f3-d2 d2:d3 d3-c1 c1:e1 e1:e2 e2-f1 f1:f5 f5-a2 a2:b2 b2-c3 c3:d3 d3-f5 f5:f4 f4-h2 h2:g2 g2-f1 f1:f5 f5-c5 c5:c4
proved: true
