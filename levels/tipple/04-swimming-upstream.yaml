format: 2
replaces: tipple/02-gentle-nudge
name: Swimming Upstream
actions: [tilt]
theme: glacier
camera:
  yaw: 0
  pitch: 52
  zoom: 1
nudge: The bends will carry one Chromate up the board, even as the other goes down.
ideas: [against-the-tilt]
board: |
  _  _ # . .G .s
  _  # . . #  .
  .  . . . _  .S
  .g _ L . .  J
solution: E S W S
proved: true
