format: 2
name: Going Up
mods: [lift]
theme: temple
camera:
  yaw: -10
  pitch: 54
  zoom: 1
messages:
  - text: Come to rest on a lift, and it carries you up.
    x: 0.5
    y: 0.86
nudge: A lift starts only when you stop on it.
board: |
  _  _ _ _  .g2
  .G . E .1 E1
  _  _ _ _  _
solution: a2:b2 c2:d2 e2:e1
proved: true
