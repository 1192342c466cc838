format: 2
replaces: student/04-ring-of-fire
name: Out of Step
actions: [shoot]
theme: meadow
camera:
  yaw: -10
  pitch: 52
  zoom: 1
nudge: Shoots keep you on every second tile, until a slope hands one back.
ideas: [ramp-parity, passenger]
board: |
  v  v  v v
  .  .  . .
  .G .g . .Gg
  ^  .  . .
solution: a3:a2 d3:b3 a3:b3 a2:a3 a3:b3
proved: true
