format: 1
name: The Busy Octagon 14.10
actions: [tilt]
theme: meadow
camera:
  yaw: 0
  pitch: 48
  zoom: 1
board: |
  #1  ~FSs1 .s1 .Gs #
  ~F1 .g1   .1  .   .
  .1  .1    .S1 >   .
  ~L1 .1    .1  .   .
  #1  ~LS1  .1  .   #
solution: N S W E S E N W S N
proved: true
