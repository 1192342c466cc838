format: 2
nudge: Nothing stops on the ice by itself, so a partner has to be waiting just beyond each Circle.
ideas:
  - catcher
name: Pairs Skating
theme: glacier
camera:
  yaw: 0
  pitch: 54
  zoom: 1
board: |
  _ _ _  .g .  _ _
  . ~ ~G ~s .S . .
  . ~ ~  ~  ~  ~ .
  . . .S ~s ~G ~ .
  _ _ .  .  _  _ _
solution: c2-a4 a4:b4 b4-c2 g4:g3 g2:f2 f2-d1
proved: true
