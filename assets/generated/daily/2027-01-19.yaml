format: 2
name: Blackworth's Frozen Ballroom
theme: meadow
camera:
  yaw: 10
  pitch: 52
  zoom: 1
nudge: A Chromate with its back to something is as good as a Wall.
ideas: [backstop]
board: |
  .  .  .  .  .  .
  .S .s ~  ~S .G .
  .  .  .S .g .S .s
solution: e2-a3 a3:b3 b3:c3 c3-b3 b3:c3 c3-f2 f2:e2 e2-d3
proved: true
