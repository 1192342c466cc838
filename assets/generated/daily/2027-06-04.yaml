format: 2
name: Larksmith's Rounded Bridge
theme: quantum
camera:
  yaw: -10
  pitch: 52
  zoom: 1
nudge: Think about where the striker stops, as well as where the struck one goes.
ideas: [strike-and-stay]
board: |
  .   .  # .  7s
  .s  .  . .S .
  .   .S . .S .
  LGg .  # .s .
solution: a4:a3 a2:c2 c2-d1 d1:d2 d2-e4 e4:e3 e3:c3 c3-b4 b4:a4
proved: true
