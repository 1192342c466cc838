format: 2
name: Roseholme's Polished Mushroom
theme: temple
camera:
  yaw: 10
  pitch: 52
  zoom: 1
nudge: The Circle that is filled may be the only one that the other Chromate can reach.
ideas: [move-along]
board: |
  _  .  .  _
  .s .G .S .s
  .  .S .S .
  ~  ~  ~S ~
  ~  ~  ~s ~s
solution: b2:a2 a2:b2 b2-c1 c1:c2 c2-a5 a5:b5 b5-c1 c1:c2 c2-d3 d3:c3 c3-a5 a5:a4
proved: true
