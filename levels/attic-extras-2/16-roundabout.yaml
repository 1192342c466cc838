format: 2
nudge: The only way from one island to the next is to roll right through a tunnel.
ideas:
  - tunnel
name: Roundabout
theme: meadow
camera:
  yaw: 20
  pitch: 50
  zoom: 1
messages:
  - text: Give way to traffic already on the island.
    x: 0.5
    y: 0.17
board: |
  _ _  _  F .S 7 _  _  _
  _ ~F ~x . .s . ~x ~7 _
  _ ~x _  L .G J _  ~x _
  F .  7  _ #  _ F  .  7
  . .  .  # #  # .  .  .
  L .  J  _ #  _ L  .  J
  _ ~x _  F .S 7 _  ~x _
  _ ~L ~x . .  . ~x ~J _
  _ _  _  L .s J _  _  _
solution: e3-f3 f3:f1 f1-e2 e2:f2 h4:h6 e8-d9 d9:d7 d7:f7 f7-f8 f8:d8 b5:b4
proved: true
