format: 1
name: The Sloping Window 9.5
theme: quantum
camera:
  yaw: -22
  pitch: 48
  zoom: 1
board: |
  .s . ~F1 .1   > .
  .S _ .1  .G1  _ .
  .  < .1  .1   > .
  .  _ .1  .S1  _ .
  .  < .1  ~JS1 . .s
solution: d2:d3 d3-c5 c5:d5 d5-a4 a4:a3 a3:c3 c3:c1 f1:f2 f2:f3
proved: true
