format: 2
name: Robot Dance
actions: [tilt]
theme: quantum
camera:
  yaw: 0
  pitch: 48
  zoom: 1
board: |
  _ _  Fs1  .s1 .1 .1 71   _  _
  _ _  v    v   .  v  v    _  _
  . .  .    .g  .G .  .    .  .
  . .  .    .   .  .  .S   .S .
  _ .  .    .   _  .  .    .  _
  _ .  ^    ^   _  ^  ^    .  _
  _ .1 .1|w .1  _  .1 .1|e .1 _
solution: S W N W S N E N N N W E N
proved: true
nudge: The arch sends them down the other side, and each new push brings them back in a new order.
ideas:
  - against-the-tilt
  - tilt-again
