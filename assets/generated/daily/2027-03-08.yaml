format: 2
name: Hazeldon's Curling Clover
theme: glacier
camera:
  yaw: -10
  pitch: 52
  zoom: 1
nudge: A Corner turns a Chromate that starts on it, too.
ideas: [side-door]
board: |
  .s .Ss ~7 #  # ~F . .
  #  .   .S .  . .  . #
  #  .   .s .S . .  . #
  .  .G  .  #  # .  . .
solution: b4:c4 c4:c3 c3:c2 c2-f3 f3:e3
proved: true
