format: 2
name: Carlway's Crooked Fort
theme: meadow
camera:
  yaw: 0
  pitch: 52
  zoom: 1
nudge: Think about where the striker stops, as well as where the struck one goes.
ideas: [strike-and-stay]
board: |
  .  .s _ _  .  .
  .  .S 7 .  .  .
  _  .  . .S .g _
  .G .  J .  .  .
  .  .  _ _  .s .
solution: a4-b4 b4:b3 b3:c3 c3-e1 e1:e2 e2:e3
proved: true
