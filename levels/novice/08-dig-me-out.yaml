format: 2
replaces: novice/03-over-the-hump
name: Dig Me Out
theme: ember
camera:
  yaw: 0
  pitch: 55
  zoom: 1
nudge: You cannot cross to the other side, but someone is stuck halfway.
ideas: [rescue]
board: |
  . .  .Gx .  .
  . .  .x  .  .
  . .S .gx .G .
  _ .s .x  .  _
solution: d3-e1 e1:d1 b1:b2 b2-a3 a3:b3
proved: true
