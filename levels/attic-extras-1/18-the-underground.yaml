format: 2
nudge: Send the first passenger past its stop, and the second will nudge it back on arriving.
ideas: [overshoot, long-way-round, two-birds]
name: The Underground
theme: neon
camera:
  yaw: 0
  pitch: 52
  zoom: 1
messages:
  - text: Three stations, and no getting off in between.
    x: 0.5
    y: 0.17
board: |
  _ ~F ~x ~x ~x ~x ~x ~x ~x ~7 _
  . .  .  #  _  _  _  #  .  .  .
  . .  .S ~x ~x ~x ~x ~x .S .  .
  _ ~x _  _  _  _  _  _  _  ~x _
  _ ~x _  _  .  .G .  _  _  ~x _
  _ ~L ~x ~x .s .  .s ~x ~x ~J _
solution: f5:f6 f6:g6 j3:k3 k3:j3 j3:j1 b2-b3 b3:c3 c3-b3 b3:b1
proved: true
