# Drawn by a model, with the solver as a check.
format: 2
replaces: scholar/24-espalier
name: Ladder of Three
theme: meadow
camera:
  yaw: 0
  pitch: 54
  zoom: 1
nudge: No run-up is long enough for the climb, but a strike pays nothing if someone stands on the slope.
ideas: [lift, hold-on-a-ramp, golden-link]
board: |
  _  _  _   .s1 _  _  _
  _  _  _   ~1  _  _  _
  .1 .1 .S1 .1  .1 .1 .1
  v  _  _   v   _  _  v
  .  .  .   .sx .S .  .
  .  .  .   .   .  .  .
  _  _  .G  .   .G _  _
solution: c7-a3 e7-g5 g5:f5 f5-d4 a3:b3 b3-d7 d7:d6
proved: true
