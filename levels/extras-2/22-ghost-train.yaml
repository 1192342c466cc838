format: 2
nudge: The first Silver Chromate to reach the near Circle is only waiting there for the train.
ideas:
  - u-turn
  - move-along
name: Ghost Train
theme: ember
camera:
  yaw: -10
  pitch: 52
  zoom: 1
messages:
  - text: Keep your arms inside the tunnel at all times.
    x: 0.5
    y: 0.17
board: |
  ~Fx ~x ~x ~7x _  _  _  ~Fx ~x ~x ~7x
  ~x  #  _  ~x  _  _  _  ~x  _  #  ~x
  ~x  _  _  ~Lx ~x ~x ~x ~Jx _  _  ~x
  ~x  _  _  .|s .  .  .  .|s _  _  ~x
  ~Lx ~x ~x .s  .  .G .  .s  ~x ~x ~Jx
  _   _  _  L   .S .  .S J   _  _  _
solution: f5:g5 h5:h6 h6:g6 g6-h6 h6:g6 g6:f6 f6-f5 f5:e5 e5-h6 h6:f6
proved: true
