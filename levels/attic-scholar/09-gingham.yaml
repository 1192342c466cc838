format: 1
name: Gingham
theme: quantum
camera:
  yaw: 0
  pitch: 54
  zoom: 1
board: |
  .  ~G .  ~   .
  ~s ~  ~  ~   ~
  .  ~S .g ~Sg .
  ~  ~  ~  ~   ~s
  .  ~  .  ~G  .
solution: d5-b5 b5:b4 b1:c1 b4-b3 b3:c3 c3-e5 e1:e2 e5-d3 e2:d2 c2-c3
proved: true
