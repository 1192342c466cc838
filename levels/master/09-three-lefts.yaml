format: 2
replaces: master/19-no-walking
name: Three Lefts
theme: glacier
camera:
  yaw: 10
  pitch: 52
  zoom: 1
nudge: There is no turning at the crossing, except by going straight over it and coming round again.
ideas: [loop-the-loop, u-turn]
board: |
  _ _ _ _  _  ~Fx ~x ~7x
  _ _ _ _  _  ~x  #  ~x
  . . . .  .  ~x  ~x ~Jx
  . . . .S .S .x  _  _
  . . . .  #  .sx _  _
  . . . .G #  .sx _  _
solution: d6:d5 d5-c4 c4:d4 d4-b3 b3:c3 c3-b3 b3:d3 d3:e3
proved: true
