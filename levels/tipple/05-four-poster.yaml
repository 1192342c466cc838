format: 1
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
