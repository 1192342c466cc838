format: 1
name: Gold Sieve
actions: [tilt]
mods: [gold-only]
theme: glacier
camera:
  yaw: -18
  pitch: 54
  zoom: 1
messages:
  - text: One Tilt, and the gold goes further than the rest.
    x: 0.5
    y: 0.86
board: |
  . . .s # .  . .g
  . . .s Y .  . .
  . # .S . .S # .G
  . . .  Y .  . .
  . . .  # .  . .
solution: W N W N E S E N
proved: true
