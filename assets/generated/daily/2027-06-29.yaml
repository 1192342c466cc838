format: 2
name: Ashden's Hidden Plaza
theme: quantum
camera:
  yaw: 0
  pitch: 52
  zoom: 1
nudge: The Gold Chromate that you cannot use is the one that you need.
ideas: [rescue]
board: |
  # .s .   .Sx . .
  . .  .   .   . .G
  . .  .Gx .   . #
solution: f2:f1 f1:e1 e1:e2 e3:d3 b3-f1 d3:d2 f1:e1
proved: true
