format: 2
name: Bramton's Secret Shield
theme: ember
camera:
  yaw: 0
  pitch: 52
  zoom: 1
nudge: A Chromate on a Circle is not always on the right Circle.
ideas: [move-along]
board: |
  .s .s .  .  .
  .  .S .x .  .
  .  .  .S .G .
  _  .  .  .  _
  _  _  .  _  _
solution: d3-c5 c5:c4 c4:c3 c3-e1 e1:d1 d1:c1 c1-b4 b4:b3
proved: true
