format: 2
name: Yarsmith's Twisted Cloister
theme: neon
camera:
  yaw: -10
  pitch: 52
  zoom: 1
nudge: It is lined up with its Circle, but it is too close.
ideas: [wrong-way]
board: |
  #  .  .  .  . .  .
  Fs .S .S .s . .  J
  .  .  .  .  . .G #
solution: f3:c3 a3:a2 a2:a3 a3:a2 a2-g2 g2:e2
proved: true
