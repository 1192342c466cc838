format: 1
name: The Shared Horseshoe 9.17
actions: [shoot]
theme: glacier
camera:
  yaw: 0
  pitch: 54
  zoom: 1
board: |
  .G  . _  _  _ .g .g
  .Ss . .G .  . .  .Ss
  _   . .  .x . .  _
solution: a1:b1 b1:b2 c2:b2 b3:c3 b2:b3 b3:c3 c3:c2 c2:e2 f2:f1 f1:g1 e3:f3 f3:f2
proved: true
