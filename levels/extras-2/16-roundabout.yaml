format: 1
name: Roundabout
theme: meadow
camera:
  yaw: 45
  pitch: 50
  zoom: 1
messages:
  - text: Give way to traffic already on the island.
    x: 0.5
    y: 0.17
board: |
  _ _ _  .  .  _  _  _ _
  _ _ ~F .  .s ~x ~7 _ _
  _ _ ~x #  #  #  .  . .
  . . .S _  #  _  .S . .
  . . .s #  #  #  ~x _ _
  _ _ ~L ~x .G .  ~J _ _
  _ _ _  _  .  .  _  _ _
solution: e6-g6 g6:e6 c5-c6 c6:c4 c2:e2 e2-c2 c2:e2 g2:g4 g4-g2 g2:g4 g6:e6
proved: true
