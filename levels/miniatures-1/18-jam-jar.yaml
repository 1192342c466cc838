format: 2
nudge: Where there is no room for a run-up, a slope will do the pushing.
ideas:
  - free-fall
  - bent-line
name: Jam Jar
theme: neon
camera:
  yaw: -10
  pitch: 54
  zoom: 1
board: |
  _  v  v  _
  ~  ~  ~  ~
  F  .S .G 7
  Ls JS L  Js
solution: c3-b1 b2-d3 d3:c3 c3-b2 b2:b4 b4-c1 c2:c3
proved: true
