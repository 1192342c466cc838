format: 2
name: Oakcroft's Curling Pavilion
theme: quantum
camera:
  yaw: 0
  pitch: 52
  zoom: 1
nudge: It takes an odd half unit to run out just before a Slide.
ideas: [stop-on-a-slide]
board: |
  . .  .s ~7S
  . .G .  .
  . .  .  .S
  . .  .  .
  . .  .  .
  . .  .  ~Js
solution: b2:b1 b1:c1 c1:d1 d1:c1 b1:d1 d2-d5 d5:d4 d4:d3
proved: true
