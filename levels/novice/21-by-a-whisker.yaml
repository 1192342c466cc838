format: 2
replaces: novice/22-ice-tongs
name: By a Whisker
theme: neon
camera:
  yaw: 0
  pitch: 52
  zoom: 1
nudge: The Circles need only be full for a moment, whatever would happen next.
ideas: [instant, move-along]
board: |
  . . .  .   .  .
  . . ~  ~   ~  .G
  . . ~S .Ss .s .
solution: f2-a3 a3:b3 b3:a3 a3:b3
proved: true
