format: 2
name: Fenced Goods
theme: quantum
camera:
  yaw: 45
  pitch: 54
  zoom: 1
board: |
  F  .|s .s|s .  7
  .  .   .    .  .
  .s .   #    .S .s|w
  .  .   .S   .S .S|w
  LG .   .s   .  J
solution: a5:e5 e5:e1 e1-d1 d1:d2 d2-e1 e1:e5 e5:a5 a5-a4 a4:b4 b4-d1 d1:d2 d2:e2 e2:e4 e5-d5 d5:d4 d4-b2 b2:c2 c2-d1 d1:e1
proved: true
nudge: Keep sending them round by the same tile, with one left behind to pass the strike on.
ideas:
  - reload
