format: 2
name: Carlcott's Slippery Court
theme: quantum
camera:
  yaw: -10
  pitch: 52
  zoom: 1
nudge: Someone should be waiting at the other end.
ideas: [catcher]
board: |
  .  ~G ~  ~s .
  .  .  .  .S .
  .G .S .  .  .
  .s ~  ~S ~s .
solution: b1-d4 a3:a4 d4:d3 d3:c3 c3-e4 a4:b4 b4-a1 a1:a2
proved: true
