format: 2
name: Moving Walkway
mods: [conveyor]
theme: quantum
camera:
  yaw: -10
  pitch: 54
  zoom: 1
messages:
  - text: A belt carries off whatever comes to rest on it.
    x: 0.5
    y: 0.86
nudge: You cannot follow the silver round the bend, and you do not have to.
board: |
  .G . .S K(s) _    _
  .g _ _  K(s) _    _
  _  _ _  K(e) K(e) .s
solution: a1:b1 b1-a2
proved: true
