format: 1
name: The Balloon
theme: meadow
camera:
  yaw: 0
  pitch: 52
  zoom: 1
intro: With three Laws in the basket and the whole land grinding to a halt, there was no time to walk. The last warm air in Principia was in the Duchess's balloon.
ending: It rose and rose, and since nobody did anything, it kept on.
board: |
  _ F . .  .  7  _
  F . . .S .  .  7
  . . . .s .  .S .
  L . . .s .  .  J
  _ L . .  .G J  _
  _ _ ~ _  ~  _  _
  _ _ L .  J  _  _
solution: e5-f1 f1:f2 f2:e2 e2:f2 g2:d2 d2:a2 a2:f2 g4:g2 e2:e6 c5-a3 a3:b3
proved: true
