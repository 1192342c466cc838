format: 2
replaces: miniatures-2/11-double-date
name: Treble Clef
theme: neon
camera:
  yaw: 20
  pitch: 54
  zoom: 1
nudge: One Silver Chromate is only ever a buffer, and another must go round the loop to take its Circle.
ideas: [loop-the-loop, sacrifice]
board: |
  _   ~   _  _ _
  _   ~s  _  _ _
  _   ~Ss .  . .
  ~FG ~S  .S . .
  ~L  ~J  .  . .
solution: a4:a5 b5-a5 a5:b5 b5-e4 e4:d4
proved: true
