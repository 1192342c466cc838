format: 2
name: Bell Jar
theme: quantum
camera:
  yaw: 0
  pitch: 54
  zoom: 1
board: |
  _  #  .  #   _
  #  F  .G 7   #
  .  .  .  .S  .
  .x .x .  .Sx .sx
  L  .  .  .   Js
solution: c2:d2 d2-a5 a5:c5 c5-b2 b2:d2 d2-b5 b5:c5
proved: true
nudge: Both go in by the same door, and the first has to go the farthest.
ideas:
  - reload
