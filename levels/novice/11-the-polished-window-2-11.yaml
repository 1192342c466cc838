format: 1
name: The Polished Window 2.11
theme: quantum
camera:
  yaw: -16
  pitch: 68
  zoom: 1
board: |
  ~s .  .1  .  ~
  ~  #1 .1  #1 ~
  ~  <  .S1 >  ~
  .  #1 .G  #1 .
  .  .  .   .  .
solution: c4-e3 e3:d3 e3-a5 a5:a4
proved: true
