format: 2
name: Cranman's Slippery Anvil
theme: meadow
camera:
  yaw: 10
  pitch: 52
  zoom: 1
nudge: The Circle that is filled may be the only one that the other Chromate can reach.
ideas: [move-along]
board: |
  .s .Ss .  . .
  .  ~   ~  ~ .
  _  ~S  ~  ~ _
  _  .   .S . _
  _  .s  .  . _
  _  .   .G . _
  _  .   .  . _
solution: c6:c5 c5-e1 e1:d1 d1-b1 b1:b2 b2-e1 e1:d1
proved: true
