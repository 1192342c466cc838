format: 2
name: Spinning Top
theme: neon
camera:
  yaw: 0
  pitch: 54
  zoom: 1
board: |
  _ _  _  .   .   _  _  _
  _ _  F  .|s .|s 7  _  _
  _ .  .  .   .   .S .  _
  . .s .S .   .   .S .s .G
  _ .  .  .   .   .  .  _
  _ _  .  .   .S  .  _  _
  _ _  _  .s  .s  _  _  _
solution: h4:g4 g4:f4 f4-d6 d6:d5 d5-a4 a4:b4 b4-d1 d1:d2 d2-e2 e2:f2 f2-f3 f3:e3 e3:e5 e5-f2 f2:d2 c2-d3 d3:d4 d4:e4 e4:d4 d4:d5
proved: true
nudge: Build a column in the middle, so that a strike from beyond the Fence reaches its far end.
ideas:
  - missing-link
  - through-the-fence
