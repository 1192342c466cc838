format: 2
replaces: novice/01-three-peaks
name: Return to Sender
theme: meadow
camera:
  yaw: 10
  pitch: 52
  zoom: 1
nudge: No strike is gentle enough to stop there on the way out, but there is also the way back.
ideas: [roll-back, move-along]
board: |
  _  _ _  .G  _ _ _
  _  _ .  .   . _ _
  _  _ .  .S  . _ _
  .1 > .s ~Ss . < .1
solution: d1-g4 g4:f4 e4-d1 d1:d2
proved: true
