format: 2
name: Eldwall's Rounded Compass
theme: quantum
camera:
  yaw: 0
  pitch: 52
  zoom: 1
nudge: Think about where the striker stops, as well as where the struck one goes.
ideas: [strike-and-stay]
board: |
  _ _  #  .   . #  _  _
  . .s .  .g  . .  .G .
  . L  .S .Sg . .G J  .
  _ _  #  .s  . #  _  _
solution: g2-d1 d1:d2 f3:d3
proved: true
