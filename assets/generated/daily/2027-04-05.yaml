format: 2
name: Woodman's Whirling Plaza
theme: meadow
camera:
  yaw: 0
  pitch: 52
  zoom: 1
nudge: You may have to stand on the place that you are aiming for.
ideas: [in-your-wake]
board: |
  ~F .Sg . .  .  .s ~7
  .s .S  . .  .G .  .
  ~L .S  . .s .S .  ~J
solution: e2:c2 c2-e1 e1:c1 c1-g1 g1:b1
proved: true
