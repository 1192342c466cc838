format: 1
name: About Turn
actions: [move, shoot, turn]
mods: [turntable]
theme: meadow
camera:
  yaw: 12
  pitch: 56
  zoom: 1
messages:
  - text: Turning a turntable is an Action.
    x: 0.5
    y: 0.86
board: |
  .  . . _  _
  .G . . .S T
  .  . . _  .s
solution: turn:e2 turn:e2 a2:c2
proved: true
