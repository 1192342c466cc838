format: 1
name: Nowhere to Stop
theme: glacier
camera:
  yaw: 10
  pitch: 54
  zoom: 1
board: |
  _  .s _  _  .s _
  .  ~  ~S ~S ~  .
  .G ~  ~  ~  ~  .G
  _  ~  ~S ~S ~  _
  _  _  .s .s _  _
solution: a3:a2 f3:f2 a2:b2 b2-e4 e4:e3 e3-a2 f2:e2 d2:d3 d3-c2 c2:c3 c3-b4 b4:b3
proved: true
