format: 2
name: Yarcombe's Polished Octagon
theme: meadow
camera:
  yaw: 10
  pitch: 52
  zoom: 1
nudge: A Gold Chromate is the one piece of a line that you can put wherever you like.
ideas: [golden-link]
board: |
  # ~  ~  ~s  #
  . .  .S .   .
  . .  .G .   .
  . .  .  .Ss .
  . .S .G .   .
  # ~s ~  ~   #
solution: c3-a2 a2:b2 b2:b4 b4-d3 c5-d6 d6:d5
proved: true
