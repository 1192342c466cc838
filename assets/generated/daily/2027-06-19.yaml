format: 2
name: Oakmont's Twisted Goblet
actions: [tilt]
theme: neon
camera:
  yaw: 0
  pitch: 52
  zoom: 1
nudge: A Tilt is one push, not a lasting slope.
ideas: [tilt-again]
board: |
  .s2 .s2 .s2 .2 .2  .S2 .2  .2
  _   .1  71  v1 v1  FS1 .g1 _
  _   _   .S1 .1 .G1 .1  _   _
  _   _   _   .1 .1  _   _   _
  _   _   _   v  v   _   _   _
  _   .   .   .  .   .   .   _
solution: E N W W W N E E N W N
proved: true
