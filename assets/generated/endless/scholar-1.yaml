format: 2
name: Salford's Slippery Arena
theme: quantum
camera:
  yaw: 0
  pitch: 52
  zoom: 1
nudge: Leaving a Slide costs nothing, and the last half unit goes a long way.
ideas: [crawl]
board: |
  .s ~  ~  .  .s
  .  ~S ~  .  .S
  .  ~  ~S .  .s
  .  ~  ~  .S .Gs
solution: e4:e3 e3:e2 e2:d2 c2-b4 b4:c4 c4:b4 a4:a3 a3:b3
proved: true
