format: 2
name: Grandon's Dizzy Cross
theme: quantum
camera:
  yaw: -10
  pitch: 52
  zoom: 1
nudge: It takes an odd half unit to run out just before a Slide.
ideas: [stop-on-a-slide]
board: |
  _ .G  .  . .  .  _
  . .   .  . .  .S .
  . .   .  . .  .S .
  _ ~Ls .s . .S ~J _
solution: b1-b2 b2:d2 e2-f1 f1:f2 f2:f1 f1:f3 f3:f4 f4:e4
proved: true
