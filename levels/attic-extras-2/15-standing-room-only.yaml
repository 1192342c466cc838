format: 1
name: Standing Room Only
theme: quantum
camera:
  yaw: 20
  pitch: 64
  zoom: 1
messages:
  - text: Six Chromates, and scarcely room to turn round.
    x: 0.5
    y: 0.17
board: |
  FS .g .s 7G*
  .S .S .g .s
  LG .G .s Jg
solution: d1:d3 c3:d3 b3:c3 d3:b3 a3:a2 a2:a1 d2:c2 b3:a3 a1:b1 a3:d3 a1:a2 a2:a3 a3:a1
proved: true
