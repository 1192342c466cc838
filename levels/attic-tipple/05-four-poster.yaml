format: 2
name: Four-Poster
actions: [tilt]
theme: glacier
camera:
  yaw: 0
  pitch: 54
  zoom: 1
board: |
  Fg .S .  . . .S 7
  .s .  #  . # .  .s
  >  .  .G . . .  <
  >  .  #  . # .  <
  .  .  .  . . .  .
solution: W N N W N
proved: true
nudge: A strike can go round a bend, and leave the one that it passes through at home.
ideas:
  - bent-line
