format: 2
name: Calgate's Giddy Stage
theme: neon
camera:
  yaw: 0
  pitch: 52
  zoom: 1
nudge: Nothing slows down on a Slide. But what if it arrives with nothing left?
ideas: [stop-on-a-slide, overshoot]
board: |
  .  .  .   .  .  .  .
  .S .  .1  .1 .1 .  .
  .  <  .S1 .1 .1 >  .
  .  .  .1  .1 .1 .  .
  ~L .s .S  .G .  .s ~J
solution: d5:g5 g1:g5 d5-a4 a4:a3 a3:b3 a3:a4 a4-g2 g2:g5 d5-b3 a3:c3 c3-g1 g1:g2 g2:g3
proved: true
