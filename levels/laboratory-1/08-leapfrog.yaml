format: 2
name: Leapfrog
mods: [jump-pad]
theme: quantum
camera:
  yaw: 10
  pitch: 54
  zoom: 1
nudge: The pad leaps over Chromates as well as gaps, and it works in both directions.
board: |
  .  .   .  . _  _ _
  .s .Ss .G A .S . .
  _  _   _  _ .  . .
solution: c2-d2 d2:c2 c2:d2 g2:f2
proved: true
