format: 1
name: Join the Dots
actions: [tilt]
mods: [sequence]
theme: neon
camera:
  yaw: 0
  pitch: 60
  zoom: 1
board: |
  N           . .S          . N(number=3)
  .           . .           . #
  .           # N(number=5) . .
  .           . .S          . .
  N(number=4) . .           . N(number=2)
solution: W E S W E W E N W
proved: true
