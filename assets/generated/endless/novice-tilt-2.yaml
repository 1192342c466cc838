format: 2
name: Kirkvale's Giddy Ballroom
actions: [tilt]
theme: glacier
camera:
  yaw: 0
  pitch: 52
  zoom: 1
nudge: A Tilt is one push, not a lasting slope.
ideas: [tilt-again, bent-line]
board: |
  ~F|e .g . . ~7s|w
  .    .  . . .s
  .    .  . . .S
  .G   .  . . .S
  .    .  . . .
solution: E N N
proved: true
