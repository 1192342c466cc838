format: 2
name: Set the Points
actions: [move, shoot, turn]
mods: [turntable]
theme: quantum
camera:
  yaw: -10
  pitch: 54
  zoom: 1
messages:
  - text: A turntable is a Corner that you can turn. Each turn is an Action.
    x: 0.5
    y: 0.86
nudge: See where the bend leads before you send anything round it.
board: |
  _  _ _ _  .s
  .G . . .S T(s)
  _  _ _ _  .
solution: turn:e2 a2:c2
proved: true
