format: 2
name: Pemsmith's Whirling Compass
theme: glacier
camera:
  yaw: -10
  pitch: 52
  zoom: 1
nudge: Where one Chromate stops, another can start.
ideas: [two-birds]
board: |
  _ # ~FS ~7s # _
  # . .   .   . #
  . . .   .S  . .
  # . .   .s  . #
  _ # .G  .   # _
solution: c5:d5 d5:d4 d4-c4 c4:c2
proved: true
