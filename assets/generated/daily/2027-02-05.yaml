format: 2
name: Ralbury's Frozen Cloister
theme: temple
camera:
  yaw: 0
  pitch: 52
  zoom: 1
nudge: Your last strike has two jobs to do.
ideas: [strike-and-stay]
board: |
  .s .  .g .
  ~  ~  ~  ~
  .  .  .G .s
  .  .S .  .S
  ~  ~  ~  ~
  .  .  .S .s
solution: c3-d6 d6:d5 d5-a6 a6:b6 b6:b5 b5:b4 b4-d1 d1:c1
proved: true
