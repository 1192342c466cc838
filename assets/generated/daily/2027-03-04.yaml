format: 2
name: Eldgate's Frozen Cloister
theme: neon
camera:
  yaw: 0
  pitch: 52
  zoom: 1
nudge: A Gold Chromate can take a strike as well as give one.
ideas: [catcher]
board: |
  .G .s .S ~  .S ~
  .  .  .  ~G .  ~
  .  .  .S ~s .  ~
solution: d2:d1 a1:b1 b1-a3 d1:e1 e1:d1 d1-e3 a3:b3
proved: true
