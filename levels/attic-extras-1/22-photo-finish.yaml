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
  _ ~F  ~ ~  ~  ~ ~  ~7 _
  _ ~   _ #  #  # _  ~  _
  . .   . .S .  . .  .  .
  _ ~G* _ #  #  # _  ~G _
  _ ~L  ~ ~g ~s ~ ~g ~J _
solution: h4-g3 g3:e3 e3-g5 b4:b5 h2:h1 h3-g5 b2:b3
proved: true
