format: 2
replaces: scholar/07-heir-to-the-throne
name: Last One Out
theme: ember
camera:
  yaw: 10
  pitch: 52
  zoom: 1
nudge: One of you must be through the doorway before the other blocks it.
ideas: [shut-the-door]
board: |
  .  .  . .  . #  . .  . .
  .G .  . .S . .s . .  . .
  .  .  . .  . #  . .S . .
  .  .G . .  . #  . .s . .g
solution: b4-h1 h1:h2 a2:c2 h2-j4
proved: true
