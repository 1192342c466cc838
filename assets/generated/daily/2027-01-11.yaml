format: 2
name: Foxford's Curling Octagon
theme: glacier
camera:
  yaw: 0
  pitch: 52
  zoom: 1
nudge: Being finished does not stop a Chromate from being useful.
ideas: [undisturbed]
board: |
  # .  ~7 #
  . .  .  .G
  . .S .s .
  . .s .S .
  . .S .  .
  # ~L .s #
solution: d2-c6 c6:c5 c5-b1 b1:b2 b2:b3
proved: true
