format: 2
nudge: 'Nothing has to stay put: send a strike round the ring so that all four Circles are full as it lands.'
ideas:
  - instant
  - from-behind
name: Sleight of Hand
theme: neon
camera:
  yaw: 0
  pitch: 60
  zoom: 1
messages:
  - text: Four Circles, and only an Instant in which they are all full.
    x: 0.5
    y: 0.17
board: |
  ~F ~s ~g ~G* ~g ~s ~7
  ~  #  _  #   _  #  ~
  ~L .  .S .   .S .  ~J
  _  _  .  #   .G _  _
  _  _  L  .   J  _  _
solution: d1:f1 f3-a2 e4-g1 g1:a1 b3:d3 b3-a3 d3-d1 a3:g3
proved: true
