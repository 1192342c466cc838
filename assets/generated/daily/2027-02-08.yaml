format: 2
name: Falmore's Dizzy Crown
theme: quantum
camera:
  yaw: -10
  pitch: 52
  zoom: 1
nudge: Nothing slows down on a Slide. But what if it arrives with nothing left?
ideas: [stop-on-a-slide]
board: |
  #   .  .  #
  ~FS .s .S ~7Gs
  .   .  .  .
  .   .  .  .S
  .   .  .  .s
solution: d2:d3 d3-a4 a4:a3
proved: true
