format: 2
name: Wakestead's Buttered Butterfly
theme: neon
camera:
  yaw: -10
  pitch: 52
  zoom: 1
nudge: It would roll too far. What could be in its way?
ideas: [backstop]
board: |
  ~s  ~ _  _ _  ~s ~s
  ~Ss ~ .  _ .  ~S ~S
  .   . .S . .G .  .
  .   . .  _ .  .  .
  .   . _  _ _  .  .
solution: e3-f4 f4:f3 f3-g4 g4:g3 g3:d3 d3-a5 a5:a4 a4:a5 a5:a4
proved: true
