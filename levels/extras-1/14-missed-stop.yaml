format: 2
replaces: extras-1/18-the-underground
name: Missed Stop
theme: neon
camera:
  yaw: 0
  pitch: 52
  zoom: 1
messages:
  - text: Three stations, and no getting off in between.
    x: 0.5
    y: 0.17
nudge: One passenger is bound to ride past its stop, so go round by the other line and send it back.
ideas: [overshoot, tunnel]
board: |
  _ ~F  ~x ~x ~x ~x ~x ~Sx ~x ~7 _
  . .Gs .  #  _  _  _  #   .  .  .
  . .   .  ~x ~x ~x ~x ~x  .  .  .
  _ ~Sx _  _  _  _  _  _   _  ~x _
  _ ~x  _  _  .  .  .  _   _  ~x _
  _ ~L  ~x ~x .s .  .  ~x  ~x ~J _
solution: b2:b3 b3:c3 i3-j1 j1:j3 g6-f6 f6:g6 j3:j2
proved: true
