# Drawn by a model, with the solver as a check.
format: 2
replaces: scholar/06-front-row-seats
name: Three-Point Turn
theme: temple
camera:
  yaw: 0
  pitch: 54
  zoom: 1
nudge: The three that are home need not move to be of use. Trace their line, and see who is last in it.
ideas: [knot]
board: |
  _ .1  .1 .1  _    _   _
  _ .1  .1 .1  _    _   _
  _ .G1 .1 .S1 .1|e .s1 _
  _ v   _  v   _    v   _
  . .   .  .   ~    ~   7Ss
  _ _   _  _   _    LSs JSs
solution: b3-d1 d1:d2 d2-a5 a5:c5
proved: true
