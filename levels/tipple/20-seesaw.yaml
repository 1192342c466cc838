format: 2
name: Seesaw
actions: [tilt]
theme: quantum
camera:
  yaw: 0
  pitch: 56
  zoom: 1
board: |
  ~F  .S .s .s .s ~7
  .S  ^  ^  ^  ^  .
  .g1 .1 .1 .1 .1 .S1
  .   v  v  v  v  .
  ~L  .G .  .  .  ~J
solution: S N W N E W N N
proved: true
nudge: The row only has to be right for the moment in which they meet.
ideas:
  - instant
  - tilt-again
  - dead-heat
