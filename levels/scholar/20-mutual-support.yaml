# Drawn by a model, with the solver as a check.
format: 2
replaces: scholar/19-crampons
name: Mutual Support
theme: glacier
camera:
  yaw: -10
  pitch: 54
  zoom: 1
nudge: Each of them can stop only against the other, and the second need only stop for a moment.
ideas: [instant, lend-a-buffer]
board: |
  _  . . .  . .   _ _
  .  . . _  _ .   _ _
  .G . . .S ~ ~s  . ~7
  _  _ _ _  _ ~Ss _ ~
  _  _ _ _  _ ~L  ~ ~J
solution: a3-f1 f1:f2 f3-a3 a3:c3
proved: true
