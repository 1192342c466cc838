format: 2
name: Norley's Curling Heart
theme: quantum
camera:
  yaw: 0
  pitch: 52
  zoom: 1
nudge: The same strike carries farther from some tiles than from others.
ideas: [crawl]
board: |
  _  .   _ .  _
  .  .   . .s .
  ~L .   . .G ~J
  _  ~LS . ~J _
  _  _   . _  _
solution: d3-b1 b1:b3
proved: true
