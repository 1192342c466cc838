format: 2
name: Drawn In
mods: [magnet]
theme: neon
camera:
  yaw: -10
  pitch: 54
  zoom: 1
messages:
  - text: A Magnet draws in resting silver from up to four tiles away.
    x: 0.5
    y: 0.86
nudge: You cannot get behind the silver a second time. Leave it where something else will pull.
board: |
  .G . .S .
  _  _ _  .
  _  _ _  .s
  _  _ _  M
solution: a1:b1
proved: true
