format: 2
replaces: novice/02-jug-handles
name: About Turn
theme: neon
camera:
  yaw: 10
  pitch: 52
  zoom: 1
nudge: To send it east in the end, begin by sending it west.
ideas: [u-turn, long-way-round]
board: |
  .  .G . .
  ~F .S . .
  ~L .  . .s
  .  .  . .
solution: b1-d2 d2:c2 c2:a2
proved: true
