format: 2
name: Light the Fuse
mods: [chain-bomb]
theme: neon
camera:
  yaw: -10
  pitch: 54
  zoom: 1
messages:
  - text: A bumped bomb destroys what is beside it, and sets off other bombs.
    x: 0.5
    y: 0.86
nudge: Whatever bumps the bomb is lost, and it must still be rolling when it gets there.
board: |
  .G . . .S . B
  _  _ _ _  _ B
  _  _ _ .g R B
solution: a1:c1 c1-d3
proved: true
