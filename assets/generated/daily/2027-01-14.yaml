format: 2
name: Bramwell's Glassy Arena
theme: meadow
camera:
  yaw: 45
  pitch: 52
  zoom: 1
nudge: The Circle that is filled may be the only one that the other Chromate can reach.
ideas: [move-along]
board: |
  . ~s .   .G .
  . ~  .   .  .
  . ~S .S  .s .
  . .  ~S  ~  ~
  . .  .Ss .s .
solution: d1-a5 a5:b5 b5:b4 b4-a3 a3:b3 b3-c2 c2:c3
proved: true
