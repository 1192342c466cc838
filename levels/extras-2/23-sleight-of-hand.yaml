format: 1
name: Sleight of Hand
theme: neon
camera:
  yaw: 0
  pitch: 52
  zoom: 1
messages:
  - text: Four Circles, and only an Instant in which they are all full.
    x: 0.5
    y: 0.17
board: |
  ~F ~s  ~7 _  ~F ~s  ~7
  ~G #   .g _  .  #   ~
  ~L .|e .g .  .  .|w ~J
  _  _   .S #  .S _   _
  _  _   L  .G J  _   _
solution: a2:a1 d5:e5 e5:e4 e4:e3 e3-e1 c3:e3 e2:e3 e5:c5 c5:c3 d3-c1 e3:c3
proved: true
