format: 2
name: Three's a Crowd
theme: neon
camera:
  yaw: 45
  pitch: 54
  zoom: 1
board: |
  .  .  #  #  .  .
  .s ~  .S .  .  .
  #  ~  .  .S .  #
  #  .  .  .  .S #
  .  .G .  ~  ~  .
  .  .  #  #  .s .
solution: b5-b3 b3:c3 c3-e1 e1:e2 e2:d2
proved: true
nudge: One of the three has no Circle, but it can still pass a strike along.
ideas:
  - missing-link
