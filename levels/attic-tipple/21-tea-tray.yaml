format: 1
name: Tea Tray
actions: [tilt]
theme: meadow
camera:
  yaw: 0
  pitch: 60
  zoom: 1
board: |
  _    .  ~F  .  .   .  _
  .    .  .   ^  .   .  .
  .1   .1 .S1 .1 .1  .1 ~7G1
  ~LS1 .1 .1  .1 .1  .1 .S1
  .    .  .   v  .   .  .
  _    .S .s  .s ~Js .  _
solution: W S S N W S W E S N N S N N S E N S S E S
proved: true
