format: 1
name: The Curling Spectacles 3.10
theme: quantum
camera:
  yaw: -16
  pitch: 48
  zoom: 1
board: |
  _   .  .  .  .   .  _
  .   .  ^  ~L .   .  .
  .1  .1 .1 .1 .1  .1 ~71
  .G1 .1 #1 .1 #1  .1 .1
  .1  .1 .1 .1 .S1 .1 ~Js1
  .   .  v  ~F .S  .  .s
  _   .  .  .  .   .  _
solution: a4-b5 b5:d5 d5-e3 e3:f3 g3-d7 d7:d6 d6:e6
proved: true
