format: 2
name: Fairmont's Polished Clover
theme: neon
camera:
  yaw: 0
  pitch: 52
  zoom: 1
nudge: A Chromate with its back to something is as good as a Wall.
ideas: [backstop]
board: |
  .  ~  _ ~s  .
  .s ~S . ~Ss .
  _  ~  . ~S  _
  .  .  . .   .G
  .  .  _ .   .
solution: e4-d5 d5:d4 d4-d2 d2:c2 c2-d5 d5:d4
proved: true
