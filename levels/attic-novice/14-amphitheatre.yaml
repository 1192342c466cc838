format: 1
name: Amphitheatre
theme: temple
camera:
  yaw: 0
  pitch: 48
  zoom: 1
board: |
  .1 .1 .1 .G1 .1 .1 .1
  .1 >  .  .   .  <  .1
  .1 .  .  .   .  .  .1
  .1 .  .S .   .S .  .1
  .1 ~  ~  .   ~  ~  .1
  .1 .  .s .   .s .  .1
solution: d1-f2 e2:e3 e3-c2 c2:c3
proved: true
