format: 2
name: Penworth's Frozen Diamond
theme: glacier
camera:
  yaw: 10
  pitch: 52
  zoom: 1
nudge: Being finished does not stop a Chromate from being useful.
ideas: [undisturbed]
board: |
  _  # .   # _
  #  ~ .   . #
  .G ~ .Ss ~ .
  .  ~ .S  ~ .
  #  . .s  ~ #
  _  # .   # _
solution: a3-c1 c1:c2
proved: true
