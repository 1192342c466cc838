format: 2
nudge: Whatever you send out along the top row comes back along the one below.
ideas:
  - u-turn
  - long-way-round
name: Boomerangs
theme: ember
camera:
  yaw: 0
  pitch: 54
  zoom: 1
board: |
  _  _ .  .  _ _
  ~F ~ .S .S ~ ~7
  ~L ~ .G .  ~ ~J
  _  _ .s .s _ _
solution: c3:f3 e2:d2 d2-c1 c1:c2 c2:d2 e2-d1 d1:d2
proved: true
