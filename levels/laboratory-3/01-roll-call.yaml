format: 2
name: Roll Call
mods: [sequence]
theme: neon
camera:
  yaw: -10
  pitch: 54
  zoom: 1
messages:
  - text: Bring a Chromate of any colour to rest on each number in turn.
    x: 0.5
    y: 0.86
nudge: One of the numbers is not for you to stand on.
board: |
  N  . .           .S .x N(number=2)
  .  _ _           _  _  _
  .G . N(number=3) _  _  _
solution: a3:a2 a1:c1 c1-c3
proved: true
