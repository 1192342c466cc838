format: 2
nudge: You cannot be led under the Covers, but with a long enough run you can roll through.
ideas:
  - tunnel
name: Don't Look Down
theme: temple
camera:
  yaw: 0
  pitch: 48
  zoom: 1
board: |
  .s1 .1   .G1 .1   .s1
  .1  .S1x .1x .S1x .1
  v   v    _   v    v
  .   .    .   .    .
  .   .    .   .    .
solution: c1-d4 d4:d3 d4-a1 a1:c1 c1-b4 b4:b3 b4-d5 d5:d3 d1:c1
proved: true
