format: 1
name: Photo Finish
theme: glacier
camera:
  yaw: 14
  pitch: 52
  zoom: 1
messages:
  - text: Everybody must be on a Circle at once, however briefly.
    x: 0.5
    y: 0.17
board: |
  _   ~F ~ ~g ~s ~g ~  ~7 _
  _   ~  _ #  #  #  _  ~  _
  .|e .  . .S .  .G .G .  .|w
  _   ~  _ #  #  #  _  ~  _
  _   ~L ~ ~  ~  ~  ~  ~J _
solution: f3:e3 e3:d3 g3-f1 d3:f3 h3:h4 h3-f1 b4:b3
proved: true
