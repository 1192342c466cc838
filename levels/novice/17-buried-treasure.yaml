format: 2
replaces: novice/14-amphitheatre
name: Buried Treasure
theme: ember
camera:
  yaw: 0
  pitch: 52
  zoom: 1
nudge: One of you is more use as something to strike through, even if it never moves again.
ideas: [burial, golden-link]
board: |
  _  . _  _  .  _
  .x . .  .G .  .x
  _  . .  .x .x _
  .G . .S .s .S .
  _  . _  _  .s _
solution: d2-e1 e1:e2 a4:b4 b4-e1 e1:e2
proved: true
