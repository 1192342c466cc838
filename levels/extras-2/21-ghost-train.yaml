format: 1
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
  ~x  _  _  .   .G .  .G .   _  _  ~x
  ~Lx ~x ~x .g  .  .s .  .g  ~x ~x ~Jx
  _   _  _  L   .  .S .  J   _  _  _
solution: e4:d4 d4:d6 g4:g5 e6:f6 f6:g6 g5:d5 g6-g5 g5:h5
proved: true
