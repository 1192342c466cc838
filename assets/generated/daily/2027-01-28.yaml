format: 2
name: Fenway's Curling Plaza
theme: quantum
camera:
  yaw: -10
  pitch: 52
  zoom: 1
nudge: Your last strike has two jobs to do.
ideas: [strike-and-stay]
board: |
  .s  . .  .
  .S  . .  .
  ~Lg . .  .
  #   # .S .G
  ~F  . .  .
  .S  . .s .S
  .s  . .  .s
solution: d4:d5 d5:b5 a5-c1 c1:c3 c3:b3
proved: true
