format: 2
name: Raising the Roof
theme: quantum
camera:
  yaw: 0
  pitch: 48
  zoom: 1
board: |
  _ . <  .1 > 7  _
  . . <  .1 > .  7s
  . . .G .1 . .S .s
  . . <  .1 > .S Js
  _ . <  .1 > JS _
solution: c3-b4 b4:d4 f4-c5 b5:d5 f5-d4 d4:e4 f4-d2 d2:e2
proved: true
nudge: Every way to the Circles goes through one tile, so the one beside it must be brought there too.
ideas:
  - reload
  - relay
