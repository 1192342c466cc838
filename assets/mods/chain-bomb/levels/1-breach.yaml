format: 1
name: Breach
mods: [chain-bomb]
theme: ember
camera:
  yaw: 12
  pitch: 56
  zoom: 1
messages:
  - text: A bomb takes whatever bumps it, so send something else.
    x: 0.5
    y: 0.86
board: |
  .  . . .  . # R # .
  .G . . .S . B B R .g
  .  . . .  . # R # .
solution: a2:c2 c2:f2
proved: true
