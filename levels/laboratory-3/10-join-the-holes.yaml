format: 2
name: Join the Holes
actions: [tilt]
mods: [sequence, crumbling]
theme: neon
camera:
  yaw: 0
  pitch: 54
  zoom: 1
intro: 'This bench tilts: every Chromate that can will roll the way that you choose.'
nudge: Nothing will stop you beside those numbers until some of the Floor has gone.
board: |
  . C .  N(number=2)
  . . .  N(number=3)
  N . .  .
  C . .S .S
solution: W N S E N
proved: true
