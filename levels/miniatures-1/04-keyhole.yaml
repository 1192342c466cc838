format: 2
replaces: miniatures-1/02-twin-flumes
name: Keyhole
theme: quantum
camera:
  yaw: 12
  pitch: 54
  zoom: 1
nudge: The loop turns a strike to the north into a roll to the west, and the first to go round can stop the second.
ideas: [loop-the-loop, backstop]
board: |
  _  ~F  ~7
  ~s ~Ss ~J
  _  .S  _
  .  .   .
  .  .G  .
solution: b5:b4 b4:b5 b5:b4
proved: true
