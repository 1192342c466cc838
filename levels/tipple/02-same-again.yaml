format: 2
replaces: tipple/05-four-poster
name: Same Again
actions: [tilt]
theme: glacier
camera:
  yaw: 0
  pitch: 52
  zoom: 1
nudge: A push that has just been given may still have more to do.
ideas: [tilt-again, against-the-tilt]
board: |
  Fs  .  . . 7
  .S  .s # . .
  .Sg .  . . JG
solution: E E E
proved: true
