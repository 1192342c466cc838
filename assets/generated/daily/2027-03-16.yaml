format: 2
name: Walworth's Polished Crown
theme: neon
camera:
  yaw: 0
  pitch: 52
  zoom: 1
nudge: It would roll too far. What could be in its way?
ideas: [backstop]
board: |
  _   .  .  _
  ~   ~S ~  ~s
  ~Gs ~  ~S ~
  ~S  ~  ~  ~
  ~   ~  ~  ~
  ~   ~  ~  ~
solution: a3:b3 b3-d2 d2:c2 c2-a6 a6:a5 a5:b5 d5:d4
proved: true
