format: 2
name: Sunken Garden
theme: meadow
camera:
  yaw: 0
  pitch: 48
  zoom: 1
board: |
  .1 ~F .S ~7 .G1
  v  .s .  .  v
  .  .  .S .  .
  ^  .s .  .  ^
  .1 ~L .  ~J .1
solution: e1:e2 e3:d3 d3:d1
proved: true
nudge: You need not strike both of them home yourself, once one stands in the other's path.
ideas:
  - two-birds
  - relay
