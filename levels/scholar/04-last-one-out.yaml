format: 2
replaces: scholar/07-heir-to-the-throne
name: Last One Out
theme: ember
camera:
  yaw: 10
  pitch: 52
  zoom: 1
nudge: One of you must be through to the far end before the other blocks the way.
ideas: [shut-the-door]
board: |
  _ _   .  .  _  _
  _ ~FG .  .g .  _
  . .s  .S .S .s .g
  _ .   .  .  .  _
  _ _   ~L .G _  _
solution: b2-b3 d5:c5 c4-f3 b3:c3 c3-e2 e2:d2
proved: true
