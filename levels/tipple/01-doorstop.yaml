format: 2
replaces: tipple/01-one-push
name: Doorstop
actions: [tilt]
theme: meadow
camera:
  yaw: 0
  pitch: 52
  zoom: 1
nudge: Nothing stops on that Circle by itself, but the Silver has no Circle of its own to worry about.
ideas: [stopper]
board: |
  _  . .  _
  F  . .G 7
  .g _ _  .S
  .  . .  .
  _  . .  _
solution: E W
proved: true
