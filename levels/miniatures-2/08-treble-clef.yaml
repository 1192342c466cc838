format: 2
name: Treble Clef
theme: neon
camera:
  yaw: 20
  pitch: 54
  zoom: 1
nudge: Nothing stops on the slippery stem unless it is stacked against a Chromate that cannot budge.
ideas: [backstop, loop-the-loop, sacrifice]
replaces: miniatures-2/11-double-date
board: |
  _   ~   _  _ _
  _   ~s  _  _ _
  _   ~Ss .  . .g
  ~FG ~S  .S . .
  ~L  ~J  .  . .
solution: a4:a5 b5-a5 a5:b5 b5-e4 e4:d4 d4-e3
proved: true
