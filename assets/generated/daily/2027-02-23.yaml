format: 2
name: Fenlow's Curling Crown
theme: quantum
camera:
  yaw: 0
  pitch: 52
  zoom: 1
nudge: Which end of a line feels the blow?
ideas: [cradle]
board: |
  .s  _  ~F ~7 _ .
  .s  .S .  .G . .
  .   .S .  .G . .s
  ~LS .  .  .  . ~J
solution: d3:c3 c3-d4 d4:b4 b4-a2 a2:a3 d2:c2 a3:a4 b4:c4 c4:d4
proved: true
