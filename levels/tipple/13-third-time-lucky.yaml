format: 2
replaces: tipple/17-rough-crossing
name: Third Time Lucky
actions: [tilt]
theme: glacier
camera:
  yaw: 0
  pitch: 52
  zoom: 1
nudge: Once they are lined up under the arch, one way is all that you need, however often it takes.
ideas: [tilt-again, against-the-tilt]
board: |
  Fs . .s .Ss 7
  .  # .G #   .
  .  . .  .   .
  .  # .S #   .S
  .  . .  .   .g
solution: E W N N N
proved: true
