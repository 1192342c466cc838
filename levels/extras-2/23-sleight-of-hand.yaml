format: 1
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
  ~F ~G*  ~7 _ ~F ~G  ~7
  ~  #    .s _ .s #   ~
  ~L .g|w .g . .  .|e ~J
  _  _    .S # .S _   _
  _  _    L  . J  _   _
solution: b1:a1 f1:g1 g3:g1 e3:b3 c3-c2 c2:c5 c5-e3 e3:e5 e5:c5 c5:c4
proved: true
