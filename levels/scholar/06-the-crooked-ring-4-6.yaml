format: 1
name: The Crooked Ring 4.6
theme: glacier
camera:
  yaw: -22
  pitch: 48
  zoom: 1
board: |
  .1  .1  .G1 .1 .1
  .1  Fs  .S  7  .1
  .1  .Ss #   .S .1
  .1x Ls  .   J  .1x
  .1  >   .   <  .1
solution: c1:d1 e1:e3 e5-b4 b4:d4 d4:d3 d3:d2 d2-d3 d3:d2 d2-d3 d3:d2
proved: true
