format: 2
name: Selvale's Guarded Cross
actions: [tilt]
theme: neon
camera:
  yaw: 0
  pitch: 52
  zoom: 1
nudge: Look for a place where one is stopped and its neighbour is not.
ideas: [split-a-pair]
board: |
  _  .   .  .S . . .   _
  .  .|e .  .  . . .|w .
  .S .|e .  .  . . .|w .
  .g .G  .  .  . . .   .
  _  Ls  .s .s . . JS  _
solution: E N S S E W S
proved: true
